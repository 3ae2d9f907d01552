from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection, connections
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from django.utils.http import http_date

from lernblatt.classroom.assignments.actions import assign, grant_allowance, release, save_terms
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.lti.models import Link, Score
from lernblatt.lti.people import admit
from lernblatt.lti.protocol import calls
from lernblatt.lti.protocol.claims import Person
from lessons.work.regrading import regrade
from tests.factories import GroupFactory
from tests.lernblatt.lti.mock_platform import GRADES, MEMBERS
from tests.lernblatt.lti.steps import account, add_activity, after_the_wait, run_jobs, waiting_jobs
from tests.working import answer

ONE, TWO = {"elefant/name": "Elefant"}, {"elefant/beine": "4"}


@pytest.fixture
def activity(platform, lesson):
    link, client = add_activity(platform, lesson)
    platform.launch(Client(), "ada")
    run_jobs()
    return link, client


@pytest.fixture
def assignment(activity):
    return activity[0].assignment


def hand_in(assignment, fields=ONE, subject="ada"):
    return answer(account(subject), assignment.lesson, "tiere", fields, assignment.scope)


def class_hands_in(link, size):
    people = [Person(user_id=f"s{n}") for n in range(size)]
    admit(link.context, people)
    for person in people:
        hand_in(link.assignment, subject=person.subject)


def seconds_to_next_job():
    return (waiting_jobs().get().run_after - timezone.now()).total_seconds()


def test_each_new_mark_goes_back_in_the_background_even_within_one_second(platform, assignment):
    Assignment.objects.update(points=60)
    hand_in(assignment)
    assert not platform.gradebook

    run_jobs()
    first = platform.gradebook["ada"]
    hand_in(assignment, TWO)
    run_jobs()

    assert (first["scoreGiven"], first["scoreMaximum"], first["gradingProgress"]) == (10, 60, "FullyGraded")
    assert platform.points == {"ada": 20}
    assert not waiting_jobs().exists()


def test_a_regraded_mark_goes_back_and_an_excused_one_is_taken_away(platform, assignment):
    hand_in(assignment, {"elefant/name": "Dickhäuter"})
    run_jobs()
    assert platform.points == {"ada": 0}

    assignment.accepted = {"tiere/elefant/name": ["Dickhäuter"]}
    assignment.save()
    regrade(sittings_of(assignment), ["tiere"])
    run_jobs()
    assert platform.points == {"ada": 1}

    grant_allowance([assignment], account("ada"), excused=True)
    run_jobs()
    assert platform.points == {"ada": None}


def test_an_open_answer_shows_no_zero_and_hides_no_points_while_it_waits_for_the_teacher(
    platform, activity, assignment
):
    work = hand_in(assignment, {"elefant/satz": "Seine Ohren sind riesig und grau."})
    run_jobs()
    assert platform.gradebook["ada"]["gradingProgress"] == "PendingManual"

    hand_in(assignment)
    run_jobs()
    sent = platform.gradebook["ada"]
    assert (sent["scoreGiven"], sent["gradingProgress"]) == (1, "FullyGraded")
    assert sent["comment"].startswith("Vorläufig")
    assert "1 Bewertung ist vorläufig" in activity[1].get(reverse("lti:link", args=[assignment.pk])).text

    question = reverse("marking:question", args=[assignment.pk, "tiere/elefant/satz"])
    activity[1].post(question, {"attempts": work.attempts.get(part="elefant/satz").pk, "preset": "0"})
    run_jobs()
    assert "comment" not in platform.gradebook["ada"]


def test_no_mark_leaves_before_the_student_may_see_it(platform, assignment, teacher):
    Assignment.objects.update(verdicts="when_released")
    assignment.refresh_from_db()
    hand_in(assignment)
    run_jobs()
    assert not platform.gradebook

    [exam] = assign([assignment.lesson], [GroupFactory(students=[account("ada")])], teacher, verdicts="when_released")
    release(assignment, verdicts=True, solutions=False)
    run_jobs()
    assert not platform.gradebook

    release(exam, verdicts=True, solutions=False)
    after_the_wait()
    assert platform.points == {"ada": 1}


def test_a_submission_costs_one_query_more_only_where_marks_go_back(assignment):
    def queries(fields):
        with CaptureQueriesContext(connection) as captured:
            hand_in(assignment, fields)
        return len(captured)

    hand_in(assignment)
    linked = queries({"elefant/beine": "2"})
    Link.objects.all().delete()

    assert queries({"elefant/beine": "3"}) == linked - 1


def test_a_class_needs_one_token_and_one_call_for_each_mark(platform, activity):
    class_hands_in(activity[0], 14)

    run_jobs()

    assert len(platform.gradebook) == 14
    assert platform.calls == ["keys", "token"] + ["column"] * 14


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed_and_only_the_newest_mark_is_sent_afterwards(platform, activity, assignment, as_date):
    platform.fail("column", 429, **{"Retry-After": http_date(timezone.now().timestamp() + 600) if as_date else "600"})
    hand_in(assignment)
    run_jobs()
    assert 590 < seconds_to_next_job() < 602

    hand_in(assignment, TWO)
    activity[1].post(reverse("lti:retry", args=[assignment.pk]))
    run_jobs()
    assert platform.calls.count("column") == 1

    after_the_wait()
    assert platform.points == {"ada": 2}
    assert platform.calls.count("column") == 2


def test_waits_grow_up_to_a_cap_until_the_mark_fails_and_the_teacher_sends_it_again(platform, activity, assignment):
    client, shares = activity[1], set()
    platform.fail("column", 503, times=12, **{"Retry-After": "bald"})
    hand_in(assignment)
    for attempt in range(11):
        started = timezone.now()
        after_the_wait()
        longest, due = timedelta(seconds=min(10 * 2**attempt, 3600)), waiting_jobs().get().run_after
        assert started + longest / 2 <= due <= timezone.now() + longest
        shares.add(round((due - started) / longest, 2))
    assert len(shares) > 2

    after_the_wait()

    assert not waiting_jobs().exists()
    page = client.get(reverse("lti:link", args=[assignment.pk])).text
    assert '<span class="badge wrong">Fehlgeschlagen' in page
    assert "überlastet" in page
    client.post(reverse("lti:retry", args=[assignment.pk]))
    run_jobs()
    assert platform.points == {"ada": 1}


def test_a_platform_that_is_down_is_not_asked_once_for_every_student(platform, activity):
    class_hands_in(activity[0], 8)
    platform.fail("column", 500, times=99)

    run_jobs()

    assert platform.calls.count("column") == 6
    assert set(Score.objects.values_list("state", "attempts")) == {("pending", 1)}


@pytest.mark.parametrize(
    ("name", "status", "problem"),
    [("column", 400, "rejected"), ("column", 404, "gone"), ("column", 409, "newer"), ("token", 400, "denied")],
)
def test_what_cannot_get_better_is_not_tried_again(platform, assignment, name, status, problem):
    platform.fail(name, status)
    hand_in(assignment)

    run_jobs()

    assert Score.objects.values_list("state", "problem").get() == ("failed", problem)
    assert not waiting_jobs().exists()


def test_a_withdrawn_token_is_replaced_once(platform, assignment):
    platform.fail("column", 401)
    hand_in(assignment)
    run_jobs()
    assert platform.points == {"ada": 1}

    platform.fail("column", 401, times=99)
    hand_in(assignment, TWO)
    run_jobs()
    assert Score.objects.get().problem == "denied"
    assert platform.calls.count("token") == 3


def test_a_redirect_to_a_login_page_does_not_count_as_arrived(platform, assignment):
    platform.fail("column", 303, Location=f"{platform.url}/openid")
    hand_in(assignment)

    run_jobs()

    assert Score.objects.get().state == "pending"


def test_a_platform_that_hangs_is_left_and_tried_later(platform, assignment, monkeypatch):
    monkeypatch.setattr(calls, "TIMEOUT", 0.01)
    platform.delay = 5
    hand_in(assignment)

    run_jobs()

    assert Score.objects.values_list("state", "problem").get() == ("pending", "unreachable")


def test_while_one_node_sends_another_waits(platform, assignment):
    Link.objects.update(busy_until=timezone.now() + timedelta(minutes=1))
    hand_in(assignment)
    run_jobs()
    assert not platform.gradebook

    Link.objects.update(busy_until=timezone.now())
    run_jobs()
    assert platform.points == {"ada": 1}


def test_practice_sends_nothing_until_it_is_made_graded_and_then_gets_a_column(platform, lesson):
    service = {"scope": [f"{GRADES}scope/lineitem"], "lineitems": f"{platform.url}/lineitems"}
    link, _ = add_activity(platform, lesson, graded=False, **{f"{GRADES}claim/endpoint": service})
    class_hands_in(link, 1)
    assert not waiting_jobs().exists()

    link.assignment.graded, link.assignment.points = True, Decimal(12)
    save_terms(link.assignment, ["graded", "points"])
    run_jobs()

    assert [(column["resourceLinkId"], column["scoreMaximum"]) for column in platform.columns] == [("l1", 12)]
    assert platform.points == {"s0": 2}


@pytest.mark.django_db(transaction=True)
def test_the_database_is_never_kept_waiting_for_a_platform(platform, lesson, monkeypatch):
    own, answer_call, in_transaction = connections["default"], platform.answer, {}

    def watching(name, request):
        in_transaction[name] = own.in_atomic_block
        return answer_call(name, request)

    monkeypatch.setattr(platform, "answer", watching)
    platform.people = [{"user_id": "s0"}]
    members = {f"{MEMBERS}claim/namesroleservice": {"context_memberships_url": f"{platform.url}/members"}}
    class_hands_in(add_activity(platform, lesson, **members)[0], 1)
    run_jobs()

    assert in_transaction == dict.fromkeys(["keys", "token", "members", "column"], False)
