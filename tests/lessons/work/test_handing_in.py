import threading
from dataclasses import replace
from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lessons.work.actions import hand_in
from lessons.work.drafts import Edit
from lessons.work.marks import Target, set_marks
from lessons.work.models import PENDING, Attempt, Work
from lessons.work.pending import finish_abandoned
from lessons.work.policy import sitting_of
from lessons.work.regrading import rescore
from lessons.work.revealing import open_hint, reveal_solution
from lessons.work.terms import Terms
from tests.small_lesson import HALF_RIGHT_CODE, RIGHT_CODE
from tests.working import answer

LEGS, NAME, FLIES = "elefant/beine", "elefant/name", "elefant/fliegt"


@pytest.fixture
def lesson(make_lesson):
    return make_lesson()


@pytest.fixture
def on_terms(student, lesson):
    return lambda **terms: replace(sitting_of(student, lesson), terms=Terms(**terms))


def send(sitting, fields, request=None, block="tiere"):
    request = request or f"request {Attempt.objects.count()}"
    return hand_in(sitting, sitting.task(block), Edit(fields, 0, "tab"), request)


def test_only_changed_blanks_use_an_attempt(on_terms):
    send(on_terms(), {LEGS: "3", NAME: "Elefant", FLIES: " "})

    receipt = send(on_terms(), {LEGS: "4", NAME: "Elefant "})

    assert [(attempt.part, attempt.number) for attempt in receipt.attempts] == [(LEGS, 2)]
    assert receipt.work.points == 2


def test_an_unclear_answer_is_free_and_goes_to_review_when_sent_again(on_terms):
    sitting = on_terms(attempts=1)

    first = send(sitting, {NAME: "Elefannt"}, "one").work.parts[NAME]
    repeated = send(sitting, {NAME: "Elefannt"}, "one").work.parts[NAME]
    insisted = send(sitting, {NAME: "Elefannt"}, "two").work

    assert (first["verdict"], first.get("used", 0)) == ("unclear", 0)
    assert repeated == first
    assert (insisted.parts[NAME]["verdict"], insisted.awaits_review) == ("review", True)


def test_hidden_verdicts_treat_a_near_miss_like_any_answer(on_terms):
    work = send(on_terms(shows_verdicts=False), {NAME: "Elefannt", LEGS: "9"}).work

    assert (work.parts[NAME]["verdict"], work.parts[NAME]["used"], work.parts[LEGS]["used"]) == ("review", 1, 1)


@pytest.mark.parametrize(("counts", "points"), [("best", 1), ("first", 0), ("last", 0)])
def test_the_terms_say_which_attempt_counts(on_terms, counts, points):
    for text in ("3", "4", "5"):
        work = send(on_terms(counts=counts), {LEGS: text}).work

    assert work.points == points


def test_a_graded_choice_gets_one_try_and_the_change_is_kept_as_a_draft(on_terms):
    send(on_terms(graded=True), {FLIES: "Ja"})

    receipt = send(on_terms(graded=True), {FLIES: "Nein"})

    assert (receipt.attempts, list(receipt.refusals), receipt.work.points) == ([], [FLIES], 0)
    assert Work.objects.get().draft[FLIES] == "Nein"


@pytest.mark.parametrize(("graded", "points"), [(True, 0), (False, 1)])
def test_an_answer_after_the_solution_earns_nothing_in_graded_work(on_terms, graded, points):
    sitting = on_terms(graded=graded)
    send(sitting, {LEGS: "3"})

    assert reveal_solution(sitting, sitting.task("tiere")).revealed == [LEGS]
    assert send(sitting, {LEGS: "4"}).work.points == points


def test_a_program_s_solution_comes_after_an_attempt_and_all_hints_in_order(student, lesson):
    sitting = sitting_of(student, lesson)
    task = sitting.task("doppelt")
    assert open_hint(sitting, task, 1).hints == []
    answer(student, lesson, "doppelt", HALF_RIGHT_CODE)
    open_hint(sitting, task, 0)
    assert reveal_solution(sitting, task).revealed == []

    open_hint(sitting, task, 1)

    assert reveal_solution(sitting, task).revealed == ["code"]


def test_a_late_answer_is_worth_its_share(on_terms):
    sitting = on_terms(deadline=timezone.now() - timedelta(hours=1), late_share=Decimal("0.75"))

    assert send(sitting, {LEGS: "4"}).work.points == Decimal("0.75")


def test_an_overlong_answer_is_refused_at_no_cost_and_kept(on_terms):
    receipt = send(on_terms(), {NAME: "x" * 2001})

    assert (receipt.attempts, list(receipt.refusals)) == ([], [NAME])
    assert len(Work.objects.get().draft[NAME]) == 2001


def test_code_earns_the_points_of_the_test_groups_that_it_passes(student, lesson):
    assert answer(student, lesson, "doppelt", HALF_RIGHT_CODE).points == 1
    assert answer(student, lesson, "doppelt", RIGHT_CODE).status == Work.Status.DONE


def test_code_that_a_dead_server_left_ungraded_is_graded_once(on_terms):
    assert send(on_terms(), {"code": RIGHT_CODE}, block="doppelt").attempts[0].verdict == PENDING
    Attempt.objects.update(created_at=timezone.now() - timedelta(minutes=1))

    finish_abandoned()
    finish_abandoned()

    assert (Attempt.objects.get().verdict, Work.objects.get().points) == ("right", 2)


@pytest.mark.django_db(transaction=True)
def test_simultaneous_submissions_never_both_take_the_last_attempt(on_terms):
    sitting, start = on_terms(attempts=1), threading.Barrier(6)

    def submit(number):
        start.wait()
        hand_in(sitting, sitting.task("tiere"), Edit({LEGS: str(number)}, 0, "tab"), str(number))
        connection.close()

    threads = [threading.Thread(target=submit, args=[number]) for number in range(6)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()

    assert Attempt.objects.count() == 1


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(["Elefant", "Elefannt", "Maus", "Elefant oder Maus"]), min_size=1, max_size=5),
    st.sampled_from(["best", "first", "last"]),
)
def test_the_stored_standing_is_what_the_attempts_derive(on_terms, texts, counts):
    Work.objects.all().delete()
    sitting = on_terms(counts=counts, attempts=3)
    for text in texts:
        send(sitting, {NAME: text})

    assert rescore([sitting]) == []


def test_an_answer_that_was_overtaken_on_its_way_does_not_become_the_last(on_terms):
    sitting = on_terms(counts="last")
    task = sitting.task("tiere")
    hand_in(sitting, task, Edit({LEGS: "4"}, 0, "tab", 2), "second")

    work = hand_in(sitting, task, Edit({LEGS: "3"}, 0, "tab", 1), "first").work

    assert (work.points, Attempt.objects.count()) == (1, 1)


def test_progress_does_not_tell_a_hidden_mark(on_terms):
    sitting = on_terms(shows_verdicts=False)
    send(sitting, {LEGS: "4", NAME: "Maus", FLIES: "Ja"})

    set_marks([Target(sitting, "tiere", "elefant/satz")], Decimal(1), "", None)

    assert not Work.objects.get().finished


def test_a_stray_click_on_an_untouched_program_does_not_use_the_only_attempt(on_terms):
    sitting = on_terms(attempts=1)

    receipt = send(sitting, {"code": sitting.task("doppelt").starter}, block="doppelt")

    assert (receipt.attempts, list(receipt.refusals)) == ([], ["code"])
