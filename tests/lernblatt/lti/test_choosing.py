import re

import jwt
from django.urls import reverse

from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.scheme import scheme_of
from lessons.catalog.models import Course
from tests.lernblatt.lti.mock_platform import INSTRUCTOR, LEARNER, LTI, MockPlatform
from tests.lernblatt.lti.steps import add_activity, signed_choice

DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


def begin_choosing(platform, client, role=INSTRUCTOR, **asked):
    asked = {
        "accept_types": ["ltiResourceLink"],
        "accept_presentation_document_targets": ["iframe"],
        "deep_link_return_url": f"{platform.url}/back",
        **asked,
    }
    claims = {f"{LTI}message_type": "LtiDeepLinkingRequest", f"{DEEP_LINKING}deep_linking_settings": asked}
    return platform.launch(client, "tina", roles=[role], **claims)


def answer_in(client, response, platform):
    [published] = client.get(reverse("lti:jwks")).json()["keys"]
    token = re.search(r'name="JWT" value="(.*?)"', response.text)[1]
    return jwt.decode(token, jwt.PyJWK(published), ["RS256"], audience=platform.url)


def test_graded_lessons_come_with_a_column_and_practice_does_not(platform, client, lesson, make_lesson):
    make_lesson(slug="zwei")
    url = begin_choosing(platform, client, accept_multiple=True, data="keep me")["Location"]

    graded = answer_in(client, client.post(url, {"lessons": ["probe", "zwei"], "graded": True}), platform)
    [practice] = answer_in(client, client.post(url, {"lessons": "probe"}), platform)[f"{DEEP_LINKING}content_items"]

    first, second = graded[f"{DEEP_LINKING}content_items"]
    platform.launch(client, choice=first["custom"]["lernblatt"])
    assert first["lineItem"]["scoreMaximum"] == scheme_of(Assignment.objects.get(lesson=lesson, graded=True)).required
    assert second["title"] == "Lektion zwei"
    assert graded[f"{DEEP_LINKING}data"] == "keep me"
    assert "lineItem" not in practice


def test_only_lessons_that_the_instructor_may_use_can_be_chosen(platform, client, lesson, make_lesson):
    secret = make_lesson(slug="geheim")
    secret.course = Course.objects.create(slug="privat", title="Privat")
    secret.save()
    make_lesson(slug="zwei")
    url = begin_choosing(platform, client)["Location"]

    assert "geheim" not in client.get(url).text
    assert "JWT" not in client.post(url, {"lessons": "geheim"}).text
    assert "nur eine Lektion" in client.post(url, {"lessons": ["probe", "zwei"]}).text
    assert "abgelaufen" in client.post(url + "x", {"lessons": "probe"}).text


def test_students_do_not_choose_and_the_answer_goes_only_to_the_platform(platform, client):
    assert "Nur Lehrkräfte" in begin_choosing(platform, client, LEARNER).text
    assert "unbekannten Adresse" in begin_choosing(platform, client, deep_link_return_url="javascript:alert(1)").text


def test_an_edited_choice_or_another_platforms_opens_nothing(platform, client, lesson, choice, make_lesson):
    edited = choice.replace(f"{lesson.pk}.", f"{make_lesson(slug='zwei').pk}.", 1)
    with MockPlatform() as other:
        other.registered()
        foreign = signed_choice(other, lesson)

    for bad in (edited, foreign):
        assert "noch keine Lektion" in platform.launch(client, choice=bad).text
    assert not Assignment.objects.exists()


def test_a_lesson_that_is_no_longer_shared_stays_where_it_is_but_does_not_spread(platform, client, choice):
    platform.launch(client, choice=choice)
    Course.objects.update(audience=Course.Audience.AUTHORS)

    assert platform.launch(client, choice=choice).status_code == 302
    assert "noch keine Lektion" in platform.launch(client, choice=choice, course="c2").text


def test_without_deep_linking_the_teacher_chooses_on_first_opening_the_activity(platform, client, lesson):
    client.post(platform.launch(client, "tina", roles=[INSTRUCTOR])["Location"], {"lessons": "probe", "graded": True})

    assert platform.launch(client)["Location"].startswith("/lessons/probe/")
    assert "/column/l1" in Assignment.objects.get(graded=True).lti_link.endpoint["lineitem"]


def test_choosing_another_lesson_for_an_activity_keeps_the_old_assignment(platform, client, lesson, make_lesson):
    add_activity(platform, lesson)

    response = platform.launch(client, choice=signed_choice(platform, make_lesson(slug="zwei")))

    assert response["Location"].startswith("/lessons/zwei/")
    assert list(Assignment.objects.values_list("lesson__slug", "linked")) == [("probe", False), ("zwei", True)]
