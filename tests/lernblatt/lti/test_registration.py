import re

import pytest
from django.urls import reverse

from lernblatt.classroom.assignments.models import Assignment
from lernblatt.lti.models import Platform
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.lti.mock_platform import MockPlatform
from tests.lernblatt.lti.steps import add_activity, signed_choice

FORM = {
    "name": "Schule",
    "issuer": " https://moodle.example ",
    "client_id": "abc",
    "deployments": "3, 4\r\n",
    "login_url": "https://moodle.example/mod/lti/auth.php",
    "token_url": "https://moodle.example/mod/lti/token.php",
    "key_set_url": "https://moodle.example/mod/lti/certs.php",
}


@pytest.fixture
def register(unregistered, administrator, client):
    url = re.search(
        r"http://testserver(/lti/register/.*?/)<", logged_in(administrator).post(reverse("lti:invite")).text
    )
    query = {"openid_configuration": f"{unregistered.url}/openid", "registration_token": "once"}
    return lambda: client.get(url[1], query, headers={"Sec-Fetch-Dest": "iframe"})


def test_one_pasted_address_registers_one_platform(unregistered, register, client, lesson):
    response = register()

    assert f"frame-ancestors 'self' {unregistered.url}" in response["Content-Security-Policy"]
    assert unregistered.tool["jwks_uri"] == "http://testserver/lti/jwks/"
    assert "email" not in str(unregistered.tool)
    assert unregistered.launch(client, choice=signed_choice(unregistered, lesson)).status_code == 302
    assert "abgelaufen" in register().text
    assert unregistered.calls.count("register") == 1


@pytest.mark.parametrize(("name", "status"), [("openid", 200), ("openid", 503), ("register", 400), ("register", 200)])
def test_a_failed_registration_says_so_and_can_be_repeated(unregistered, register, name, status):
    unregistered.fail(name, status, body="<h1>Wartung</h1>")

    response = register()

    assert "nicht registriert" in response.text
    assert f"frame-ancestors {unregistered.url}" in response["Content-Security-Policy"]
    assert register().status_code == 200


@pytest.mark.parametrize("claim", ["issuer", "registration_endpoint"])
def test_a_platform_cannot_register_in_anothers_name(unregistered, register, claim):
    with MockPlatform() as other:
        unregistered.configuration[claim] = other.configuration[claim]

        assert register().status_code == 400

    assert not other.calls
    assert not Platform.objects.exists()


def test_the_form_makes_the_key_once_and_only_its_public_half_is_served(administrator, client):
    admin = logged_in(administrator)
    assert client.get(reverse("lti:jwks")).json() == {"keys": []}

    admin.post(reverse("lti:new"), FORM)
    [key] = client.get(reverse("lti:jwks")).json()["keys"]

    assert set(key) == {"kty", "kid", "n", "e", "alg", "use"}
    assert Platform.objects.filter(issuer="https://moodle.example", deployments="3\n4").exists()
    assert "schon registriert" in admin.post(reverse("lti:new"), FORM).text
    assert client.get(reverse("lti:jwks")).json()["keys"] == [key]


@pytest.mark.parametrize("url", ["moodle.example", "https://a.example; script-src *", "http://moodle.example/x"])
def test_an_unusable_address_is_named(unregistered, administrator, settings, url):
    settings.PUBLIC_URL = "https://lernblatt.example"

    response = logged_in(administrator).post(reverse("lti:new"), {**FORM, "token_url": url})

    assert list(response.context["form"].errors) == ["token_url"]


def test_only_the_administrator_removes_a_platform_and_the_work_stays(platform, lesson, administrator, teacher, client):
    link, _ = add_activity(platform, lesson)
    url = reverse("lti:remove", args=[link.context.platform_id])

    assert logged_in(teacher).post(url).status_code == 403
    logged_in(administrator).post(url)

    assert not Platform.objects.exists()
    assert not Assignment.objects.get().linked
