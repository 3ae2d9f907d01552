from datetime import timedelta
from decimal import Decimal

import pytest
from django.urls import reverse
from django.utils import timezone

from lessons.work.models import Mark
from tests.factories import GroupFactory
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.classroom.marking.classes import NAME, OWN_NUMBERS, SENTENCE, assigned, points_of, says
from tests.together import at_once
from tests.working import type_in


def question(assignment, part=SENTENCE, block="tiere"):
    return reverse("marking:question", args=[assignment.pk, f"{block}/{part}"])


def mark(desk, page, **fields):
    """Sends the form of a page that the teacher has before them."""
    attempts = ",".join(map(str, page.context["pile"].ids))
    return desk.post(page.request["PATH_INFO"], {"attempts": attempts, **fields}, follow=True)


def test_identical_answers_get_half_a_point_and_a_comment_together(desk, assignment, pupils):
    ada, ben, cem, _ = pupils
    for student, text in ((ada, "Er ist grau."), (cem, "Er ist groß."), (ben, "Er  ist grau")):
        says(student, assignment, SENTENCE, text)
    page = desk.get(question(assignment))
    assert "mit Rüssel" in page.text
    assert "Er trompetet laut." in page.text

    page = mark(desk, page, preset="0,5", comment="Und sein <Laut>?")

    assert [points_of(student, assignment) for student in (ada, ben, cem)] == [Decimal("0.5"), Decimal("0.5"), 0]
    assert page.context["pile"].first.answer == "Er ist groß."
    assert "Und sein &lt;Laut&gt;?" in logged_in(ben).get(reverse("assignments:result", args=[assignment.pk])).text


def test_a_mark_applies_only_to_the_attempts_that_the_teacher_saw(desk, assignment, pupils):
    seen = says(pupils[0], assignment, SENTENCE, "Er ist grau.")
    page = desk.get(question(assignment))
    says(pupils[0], assignment, SENTENCE, "Er kann fliegen.")
    says(pupils[1], assignment, SENTENCE, "Er ist grau.")

    mark(desk, page, points="0.25")

    assert list(Mark.objects.values_list("work", "number", "points")) == [(seen.work_id, 1, Decimal("0.25"))]
    assert desk.get(reverse("marking:queue", args=[assignment.group_id])).context["waiting"] == 2


def test_marking_goes_on_to_the_next_question_and_a_mark_can_be_changed_afterwards(desk, assignment, pupils):
    says(pupils[0], assignment, NAME, "Elefnat")
    says(pupils[0], assignment, NAME, "Elefnat")
    says(pupils[0], assignment, SENTENCE, "Er ist grau.")

    second = mark(desk, desk.get(question(assignment, NAME)), preset="1")
    end = mark(desk, second, preset="0")
    assert (end.context["waiting"], points_of(pupils[0], assignment)) == (0, 1)

    changed = mark(desk, desk.get(second.context["previous"]), preset="0,5")
    assert points_of(pupils[0], assignment) == Decimal("0.5")
    assert question(assignment) in changed.text

    mark(desk, desk.get(question(assignment)), remove="1")
    assert assignment.work.get().awaits_review


@pytest.mark.parametrize("points", ["", "1,5", "-1", "viel", "NaN", "0,125"])
def test_impossible_points_are_refused_and_the_comment_is_kept(desk, assignment, pupils, points):
    says(pupils[0], assignment, SENTENCE, "Er ist grau.")

    page = mark(desk, desk.get(question(assignment)), points=points, comment="Mühsam getippt")

    assert list(page.context["form"].errors) == ["points"]
    assert "Mühsam getippt" in page.text
    assert not Mark.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_double_click_marks_once(teacher, assignment, pupils):
    fields = {"attempts": says(pupils[0], assignment, SENTENCE, "Er ist grau.").pk, "preset": "1"}

    responses = at_once(lambda desk: desk.post(question(assignment), fields), [logged_in(teacher) for _ in range(4)])

    assert {response.status_code for response in responses} == {302}
    assert (Mark.objects.count(), points_of(pupils[0], assignment)) == (1, 1)


def test_an_attempt_from_another_group_is_not_marked(desk, teacher, assignment, student):
    other = assigned(assignment.lesson, GroupFactory(teachers=[teacher], students=[student]))
    attempt = says(student, other, SENTENCE, "Er ist grau.")

    page = desk.post(question(assignment), {"attempts": attempt.pk, "preset": "1"}, follow=True)

    assert "Er ist grau." not in page.text
    assert not Mark.objects.exists()


def test_the_same_text_for_different_numbers_is_marked_separately(desk, make_lesson, group, pupils):
    assignment = assigned(make_lesson(OWN_NUMBERS), group)
    attempts = [says(student, assignment, "a/weg", "Alles addiert", block="quadrat") for student in pupils[:2]]

    for attempt in attempts:
        page = desk.get(question(assignment, "a/weg", "quadrat"), {"at": attempt.pk})
        assert page.context["pile"].ids == [attempt.pk]
        assert f"Viermal {attempt.values['seite']}" in page.text


def test_a_draft_waits_for_its_mark_once_the_deadline_has_passed(desk, make_lesson, group, pupils):
    assignment = assigned(make_lesson(), group, graded=True, deadline=timezone.now() + timedelta(hours=1))
    type_in(pupils[0], assignment.lesson, "tiere", {SENTENCE: "Er ist grau."})
    url, now = reverse("marking:queue", args=[group.pk]), timezone.now()
    assert desk.get(url).context["waiting"] == 0

    group.assignments.update(deadline=now, next_collection=now)

    assert desk.get(url).context["waiting"] == 1


def test_a_comment_reaches_a_student_who_has_answered_again_since(desk, assignment, pupils):
    says(pupils[0], assignment, SENTENCE, "Er ist grau.")
    page = desk.get(question(assignment))
    says(pupils[0], assignment, SENTENCE, "Er ist groß.")

    mark(desk, page, preset="0,5", comment="Und sein Laut?")

    assert "Und sein Laut?" in logged_in(pupils[0]).get(reverse("assignments:result", args=[assignment.pk])).text


def test_accepting_a_questions_last_answer_leads_on_to_what_still_waits(desk, assignment, pupils):
    says(pupils[0], assignment, NAME, "Elefnat")
    waiting = {NAME: says(pupils[0], assignment, NAME, "Elefnat")}
    waiting[SENTENCE] = says(pupils[0], assignment, SENTENCE, "Er ist grau.")

    pages = [
        desk.post(reverse("marking:accept", args=[attempt.pk], query={"next": question(assignment, part)}), follow=True)
        for part, attempt in waiting.items()
    ]

    queue = reverse("marking:queue", args=[assignment.group_id])
    assert [page.request["PATH_INFO"] for page in pages] == [question(assignment), queue]
