import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from lernblatt.classroom.assignments.actions import grant_allowance
from tests.factories import MembershipFactory, TeacherFactory
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.classroom.marking.classes import ALL_RIGHT, FLIES, LEGS, NAME, assigned, queries_for, says
from tests.working import answer, type_in


def live(assignment, **query):
    return reverse("marking:live", args=[assignment.group_id], query={"assignment": assignment.pk, **query})


def first_column(page):
    rows = re.findall(r'<tr><th scope="row">(.*?)</th><td class="(\w+)"', page.text)
    return [(re.sub("<[^>]*>", "", head), state) for head, state in rows]


def wrong_answers(page):
    return re.findall(r'>(\d+) ×</strong>\s*<span id="answer-\d+">([^<]*)', page.text)


@pytest.fixture
def mid_lesson(assignment, pupils):
    ada, ben, cem, _ = pupils
    for text in ("Maus", "Maus.", "Giraffe"):
        says(ada, assignment, NAME, text)
    type_in(ben, assignment.lesson, "tiere", {NAME: "Ele"})
    says(cem, assignment, NAME, " Maus ")
    says(cem, assignment, FLIES, "Ja")
    answer(cem, assignment.lesson, "tiere", ALL_RIGHT)
    return assignment


def test_the_grid_tells_done_working_stuck_and_not_started_apart(desk, mid_lesson):
    page = desk.get(live(mid_lesson))

    states = {"Ada Adler": "stuck", "Ben Bauer": "working", "Cem Celik": "done", "Dana Dorn": "not_started"}
    assert first_column(page) == list(states.items())
    totals = re.findall(r'<th scope="row" class="(\w+)">[^<]+</th><td>(\d+)</td><td>(\d+)</td>', page.text)
    assert totals == [("done", "1", "0"), ("working", "1", "0"), ("stuck", "1", "0"), ("not_started", "1", "4")]


def test_a_student_who_falls_silent_after_a_wrong_answer_is_stuck(desk, assignment, pupils):
    says(pupils[0], assignment, LEGS, "5")
    assert first_column(desk.get(live(assignment)))[0][1] == "working"

    assignment.work.update(saved_at=timezone.now() - timedelta(minutes=6))

    assert first_column(desk.get(live(assignment)))[0][1] == "stuck"


def test_wrong_answers_count_each_member_once_and_nobody_else(desk, mid_lesson, teacher, pupils):
    says(teacher, mid_lesson, NAME, "Probe")
    says(pupils[3], mid_lesson, NAME, "Fort")
    pupils[3].memberships.all().delete()

    page = desk.get(live(mid_lesson))

    assert wrong_answers(page) == [("2", "Maus"), ("1", "Giraffe"), ("1", "Ja")]
    assert "Dorn" not in page.text
    everything = desk.get(reverse("marking:wrong-answers", args=[mid_lesson.pk, f"tiere/{NAME}"]))
    assert wrong_answers(everything) == [("2", "Maus"), ("1", "Giraffe")]


def test_the_projector_shows_no_name_key_or_allowance_and_no_telling_order(desk, mid_lesson, pupils):
    grant_allowance([mid_lesson], pupils[3], excused=True)
    says(pupils[0], mid_lesson, NAME, "Frau Dorn")
    assert "Frau Dorn" in desk.get(live(mid_lesson)).text
    assert "Dana Dorn</a> <span" in desk.get(live(mid_lesson)).text

    for headers in ({}, {"HX-Request": "true"}):
        page = desk.get(live(mid_lesson, projector=1), headers=headers)

        assert first_column(page) == [("1", "done"), ("2", "working"), ("3", "stuck"), ("4", "not_started")]
        assert wrong_answers(page) == [("2", "Maus"), ("1", "Giraffe")]
        for secret in ("Adler", "Bauer", "Celik", "Dorn", "Elefant", "/members/", "/accept/"):
            assert secret not in page.text


def test_the_projector_gives_away_no_hidden_verdict(desk, make_lesson, group, pupils):
    test = assigned(make_lesson(), group, graded=True, verdicts="when_released")
    answer(pupils[0], test.lesson, "tiere", ALL_RIGHT)
    answer(pupils[1], test.lesson, "tiere", ALL_RIGHT | {NAME: "Maus"})

    assert [state for _, state in first_column(desk.get(live(test)))[:2]] == ["done", "ended"]
    page = desk.get(live(test, projector=1))
    assert [state for _, state in first_column(page)[:2]] == ["done", "done"]
    assert "Maus" not in page.text


def test_the_projector_keeps_answers_back_while_one_student_has_more_time(desk, make_lesson, group, pupils):
    test = assigned(make_lesson(), group, graded=True)
    says(pupils[0], test, NAME, "Maus")
    test.deadline = timezone.now()
    test.save()
    assert "Maus" in desk.get(live(test, projector=1)).text

    grant_allowance([test], pupils[1], minutes=30)

    assert "Maus" not in desk.get(live(test, projector=1)).text


def test_the_page_opens_on_the_assignment_that_the_class_is_working_on(desk, make_lesson, group, pupils):
    first, second, _ = (assigned(make_lesson(slug=slug), group) for slug in ("eins", "zwei", "drei"))
    group.assignments.update(created_at=timezone.now() - timedelta(days=1))
    assigned(first.lesson, group, opens_at=timezone.now() + timedelta(days=1))
    url = reverse("marking:live", args=[group.pk])
    assert desk.get(url).context["assignment"] == first

    says(pupils[0], second, LEGS, "4")

    assert desk.get(url).context["assignment"] == second


def test_a_poll_replaces_nothing_until_something_has_changed(desk, assignment, pupils):
    url = live(assignment, seen=desk.get(live(assignment)).context["digest"])
    assert desk.get(url, headers={"HX-Request": "true"}).status_code == 204

    says(pupils[0], assignment, NAME, "<Maus>")

    assert "&lt;Maus&gt;" in desk.get(url, headers={"HX-Request": "true"}).text


def test_a_page_left_open_after_logging_out_reloads_to_the_login(client, assignment):
    assert client.get(live(assignment), headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert client.get(live(assignment)).url.startswith(reverse("accounts:login"))


def test_more_students_cost_no_more_queries(desk, mid_lesson):
    few = queries_for(desk, live(mid_lesson))
    for number in range(5):
        student = MembershipFactory(group=mid_lesson.group, student__given_name="<i>").student
        says(student, mid_lesson, LEGS, str(number + 5))

    assert queries_for(desk, live(mid_lesson)) == few
    assert "<i>" not in desk.get(live(mid_lesson)).text


def test_a_page_left_open_on_a_deleted_assignment_reloads_and_shows_no_other_in_its_place(desk, assignment, group):
    url = live(assigned(assignment.lesson, group, graded=True))
    group.assignments.filter(graded=True).delete()

    assert desk.get(url, headers={"HX-Request": "true"})["HX-Refresh"] == "true"
    assert desk.get(url).context["assignment"] == assignment


def test_a_poll_tells_nothing_to_somebody_who_does_not_teach_the_group(mid_lesson, pupils):
    for outsider in (pupils[0], TeacherFactory()):
        reply = logged_in(outsider).get(live(mid_lesson), headers={"HX-Request": "true"})

        assert (reply["HX-Refresh"], reply.text) == ("true", "")


def test_an_empty_group_says_how_to_fill_it_and_shows_whoever_joins(desk, assignment, group):
    group.memberships.all().delete()
    page = desk.get(live(assignment))
    assert "Noch ist niemand in dieser Gruppe" in page.text
    assert 'hx-trigger="every' in page.text

    student = MembershipFactory(group=group).student

    assert first_column(desk.get(live(assignment), headers={"HX-Request": "true"})) == [(str(student), "not_started")]
