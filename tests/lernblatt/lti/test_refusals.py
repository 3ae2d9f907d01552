import time
from datetime import timedelta

import jwt
import pytest
from django.test import Client
from django.urls import reverse

from lernblatt.accounts.models import User
from lernblatt.lti.models import Platform
from tests.lernblatt.lti.mock_platform import LTI, key
from tests.together import at_once

LAUNCH = reverse("lti:launch")


def assert_refused(response, words):
    assert response.status_code == 403
    assert words in response.text
    assert "sessionid" not in response.cookies


@pytest.mark.parametrize(
    ("claims", "words"),
    [
        ({"aud": "other"}, "Client-ID"),
        ({"aud": []}, "Client-ID"),
        ({"aud": ["lernblatt", "other"]}, "Client-ID"),
        ({"aud": ["lernblatt", "other"], "azp": "other"}, "Client-ID"),
        ({"aud": "other", "azp": "lernblatt"}, "Client-ID"),
        ({"iss": "https://moodle.example"}, "nicht registriert"),
        ({f"{LTI}deployment_id": "<77>"}, "&lt;77&gt;"),
        ({"exp": 1_000_000}, "abgelaufen"),
        ({"nonce": "0" * 64}, "schon benutzt"),
        ({"nonce": ["a"]}, "schon benutzt"),
        ({"sub": ""}, "unvollständig"),
        ({f"{LTI}version": "1.1"}, "unvollständig"),
        ({f"{LTI}resource_link": "l1"}, "unvollständig"),
        ({f"{LTI}context": None}, "keinem Kurs"),
    ],
)
def test_a_faulty_launch_is_refused_with_its_cause_and_creates_nobody(platform, client, claims, words):
    assert_refused(platform.launch(client, **claims), words)
    assert not User.objects.exists()


def test_the_tool_may_be_any_of_several_audiences_if_the_token_was_issued_to_it(platform, client, choice):
    assert platform.launch(client, choice=choice, aud=["lernblatt"]).status_code == 302
    assert platform.launch(client, aud=["other", "lernblatt"], azp="lernblatt").status_code == 302


def test_a_platform_whose_clock_is_ahead_can_launch(platform, client, choice):
    assert platform.launch(client, choice=choice, iat=int(time.time()) + 30).status_code == 302


def test_a_token_with_a_wrong_signature_or_none_is_refused(platform, client):
    forged = platform.proof(platform.begin_login(client), platform.claims(), signed_with="stranger")
    assert_refused(client.post(LAUNCH, forged), "Signatur")

    asked = platform.begin_login(client)
    unsigned = jwt.encode(platform.claims(nonce=asked["nonce"]), None, "none", {"kid": key("platform")["kid"]})
    assert_refused(client.post(LAUNCH, {"state": asked["state"], "id_token": unsigned}), "Signatur")
    assert platform.calls.count("keys") == 1


@pytest.mark.parametrize("sent", [{}, {"id_token": "a.b.c"}, {"error": "login_required", "state": "x"}])
def test_what_is_no_launch_gets_advice(platform, client, sent):
    assert_refused(client.post(LAUNCH, sent), "Lernplattform")
    assert_refused(client.get(reverse("lti:login"), sent), "Lernplattform")


@pytest.mark.parametrize("secure", [False, True])
def test_a_launch_works_once_and_only_in_the_browser_that_began_it(platform, client, choice, secure):
    proof = platform.proof(platform.begin_login(client, secure=secure), platform.claims(choice=choice))

    assert_refused(Client().post(LAUNCH, proof, secure=secure), "Cookies")
    assert client.post(LAUNCH, proof, secure=secure).status_code == 302
    assert_refused(client.post(LAUNCH, proof, secure=secure), "schon benutzt")


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_replays_only_one_gets_in_while_a_class_arrives(platform, choice):
    clients = [Client() for _ in range(6)]
    proofs = [
        platform.proof(platform.begin_login(client), platform.claims(subject, choice=choice))
        for client, subject in zip(clients, ["ada", "ada", "ben", "cem"], strict=False)
    ]
    for replaying in clients[4:]:
        replaying.cookies.update(clients[0].cookies)
        proofs.append(proofs[0])

    statuses = at_once(lambda n: clients[n].post(LAUNCH, proofs[n]).status_code, range(6))

    assert sorted(statuses) == [302] * 4 + [403] * 2
    group = Platform.objects.get().contexts.get().group
    assert (User.objects.count(), group.memberships.count(), group.assignments.count()) == (3, 3, 1)


def test_keys_are_fetched_once_and_again_when_the_platform_changes_them(platform, client, choice):
    platform.launch(client, choice=choice)
    platform.launch(client)
    assert platform.calls == ["keys"]

    platform.signing_key = "stranger"
    asked_at = Platform.objects.get().key_set_asked_at
    Platform.objects.update(key_set_asked_at=asked_at - timedelta(minutes=1))

    assert platform.launch(client).status_code == 302
    assert platform.calls == ["keys", "keys"]


def test_an_outage_of_the_key_set_stops_only_the_first_launch(platform, client, choice):
    platform.fail("keys", 503, body="<h1>Wartung</h1>")
    assert_refused(platform.launch(client), "nicht abgerufen")
    Platform.objects.update(key_set_asked_at=None)
    platform.launch(client, choice=choice)

    platform.fail("keys", 503)
    Platform.objects.update(key_set_asked_at=None)

    assert platform.launch(client).status_code == 302
