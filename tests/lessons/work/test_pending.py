"""Code that was handed in gets a verdict or goes to a teacher, whatever happens in between."""

from datetime import timedelta
from threading import Event

import pytest
from django.utils import timezone

from lessons.catalog.models import Course
from lessons.format.blocks.exercise import Exercise
from lessons.grading.verdicts import GradingUnavailable, Outcome, Verdict
from lessons.work import pending
from lessons.work.actions import hand_in
from lessons.work.drafts import Edit
from lessons.work.models import PENDING, Attempt, Work
from lessons.work.pending import finish_abandoned, start_grading
from lessons.work.policy import sitting_of
from lessons.work.regrading import regrade
from lessons.work.standing import is_pending
from lessons.work.waiting import Heartbeat
from tests.factories import StudentFactory
from tests.lernblatt.operations.installation import wait_until
from tests.small_lesson import RIGHT_CODE, SMALL_LESSON
from tests.working import answer


@pytest.fixture
def lesson(make_lesson):
    return make_lesson()


def abandon(student, lesson, code=RIGHT_CODE):
    sitting = sitting_of(student, lesson)
    hand_in(sitting, sitting.task("doppelt"), Edit({"code": code}, 0), "request")
    Attempt.objects.update(created_at=timezone.now() - timedelta(minutes=1))


def verdicts():
    return list(Attempt.objects.order_by("pk").values_list("verdict", flat=True))


def test_a_fault_in_grading_one_program_sends_it_to_a_teacher_and_stops_no_other(student, lesson, monkeypatch):
    monkeypatch.setattr(Exercise, "grade", lambda self, given: {RIGHT_CODE: Outcome(Verdict.RIGHT)}[given.text])
    abandon(student, lesson, "pass")
    abandon(StudentFactory(), lesson)

    finish_abandoned()

    assert verdicts() == ["review", "right"]


def test_a_program_that_the_sandbox_never_takes_goes_to_a_teacher_in_the_end(student, lesson, monkeypatch):
    def refuse(self, given):
        raise GradingUnavailable

    monkeypatch.setattr(Exercise, "grade", refuse)
    abandon(student, lesson)
    finish_abandoned()
    assert verdicts() == [PENDING]

    for _ in range(30):
        finish_abandoned()

    assert (verdicts(), is_pending(Work.objects.get())) == (["review"], False)


def test_a_program_whose_block_became_a_table_does_not_block_the_table(student, lesson, make_lesson):
    abandon(student, lesson)
    lesson = make_lesson(SMALL_LESSON.partition(":::{cell}")[0].replace(":id: tiere", ":id: doppelt"))

    assert answer(student, lesson, "doppelt", {"elefant/beine": "4"}).points == 1
    finish_abandoned()

    assert verdicts() == ["review", "right"]


def test_a_program_in_a_lesson_that_was_closed_does_not_stay_pending(student, lesson):
    abandon(student, lesson)
    Course.objects.update(audience=Course.Audience.AUTHORS)

    finish_abandoned()

    assert (verdicts(), Work.objects.get().points) == (["right"], 2)


@pytest.mark.django_db(transaction=True)
def test_slow_programs_do_not_hold_up_the_jobs_behind_them(student, lesson, monkeypatch):
    done = Event()
    monkeypatch.setattr(
        Exercise, "grade", lambda self, given: Outcome(Verdict.RIGHT if done.wait(3) else Verdict.WRONG)
    )
    monkeypatch.setattr(pending, "TURN_SECONDS", 0.01)
    abandon(student, lesson)

    finish_abandoned()

    assert verdicts() == [PENDING]
    done.set()
    assert wait_until(lambda: Work.objects.get().points, 20) == 2


@pytest.mark.django_db(transaction=True)
def test_a_program_that_waits_in_a_busy_process_is_not_graded_by_the_others_too(student, lesson, monkeypatch):
    done, graded = Event(), []
    monkeypatch.setattr(
        Exercise, "grade", lambda self, given: graded.append(1) or (done.wait(20) and Outcome(Verdict.RIGHT))
    )
    monkeypatch.setattr(pending, "_heartbeat", Heartbeat(0.01, pending._heartbeat._beat))
    abandon(student, lesson)
    sitting = sitting_of(student, lesson)
    start_grading(sitting, sitting.task("doppelt"), Attempt.objects.get())
    wait_until(lambda: Attempt.objects.get().alive_at, 20)

    monkeypatch.setattr(pending, "_under_way", {})
    finish_abandoned()

    done.set()
    assert (wait_until(lambda: Work.objects.get().points, 20), graded) == (2, [1])


def test_regrading_does_not_make_an_unclear_program_use_an_attempt(student, lesson, monkeypatch):
    monkeypatch.setattr(Exercise, "grade", lambda self, given: Outcome(Verdict.UNCLEAR))
    assert answer(student, lesson, "doppelt", RIGHT_CODE).parts["code"]["verdict"] == "unclear"

    assert regrade([sitting_of(student, lesson)]) == []


@pytest.mark.parametrize("step", ["return odd", "raise ValueError(odd)", "print(odd)", "raise SyntaxError(odd)"])
def test_characters_that_no_database_stores_do_not_keep_a_program_from_its_verdict(student, lesson, step):
    code = f"def doppelt(zahl):\n    odd = chr(0) + chr(0xD800)\n    {step}\n"

    assert answer(student, lesson, "doppelt", code).parts["code"]["verdict"] == "wrong"
