from dataclasses import replace
from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from lessons.work.export import export_work
from lessons.work.marks import Target, remove_marks, set_marks
from lessons.work.models import Attempt, Regrade, Work
from lessons.work.policy import sitting_of
from lessons.work.regrading import regrade, rescore
from lessons.work.terms import Terms
from tests.factories import StudentFactory
from tests.small_lesson import SMALL_LESSON
from tests.together import at_once
from tests.working import answer

LEGS, NAME = "elefant/beine", "elefant/name"


def accepting(sitting, text):
    return replace(sitting, terms=Terms(accepted={f"tiere/{NAME}": [text]}))


def test_a_corrected_key_regrades_and_keeps_the_earlier_verdict(student, make_lesson):
    answer(student, make_lesson(), "tiere", {LEGS: "5"})
    corrected = sitting_of(student, make_lesson(SMALL_LESSON.replace("[[4]]", "[[5]]")))

    (preview,) = regrade([corrected], save=False)
    assert (preview.points_before, preview.work.points, Work.objects.get().points) == (0, 1, 0)
    regrade([corrected])

    assert (Attempt.objects.get().verdict, Regrade.objects.get().before) == ("right", "wrong")
    assert Work.objects.get().points == 1


def test_regrading_keeps_a_mark_the_teacher_set(student, teacher, make_lesson):
    sitting = sitting_of(student, make_lesson())
    answer(student, sitting.lesson, "tiere", {NAME: "Dickhäuter"})
    target = Target(sitting, "tiere", NAME, 1)
    set_marks([target], Decimal("0.5"), "Fast.", teacher)

    regrade([accepting(sitting, "Dickhäuter")])
    assert Work.objects.get().points == Decimal("0.5")

    remove_marks([target])
    assert Work.objects.get().points == 1


def test_withdrawing_an_accepted_answer_restores_everything(student, make_lesson):
    sitting = sitting_of(student, make_lesson())
    before = answer(student, sitting.lesson, "tiere", {NAME: "Elefannt"})

    regrade([accepting(sitting, "Elefannt")])
    assert Work.objects.get().points == 1
    regrade([sitting])

    assert Work.objects.values_list("parts", "points").get() == (before.parts, None)


def test_a_removed_blank_keeps_its_attempts_and_earns_nothing(student, make_lesson):
    answer(student, make_lesson(), "tiere", {LEGS: "4", NAME: "Elefant"})

    regrade([sitting_of(student, make_lesson(SMALL_LESSON.replace("[[4]]", "4")))])

    assert (Attempt.objects.count(), Work.objects.get().points) == (2, 1)


def test_a_teacher_can_give_points_for_a_part_without_an_answer(student, teacher, make_lesson):
    set_marks([Target(sitting_of(student, make_lesson()), "tiere", LEGS)], Decimal(1), "Mündlich.", teacher)

    (exported,) = export_work(student)
    assert (exported["points"], exported["marks"][0]["comment"]) == (1, "Mündlich.")


def test_an_unclear_answer_that_a_key_once_took_is_not_right_for_ever(make_lesson, student):
    answer(student, make_lesson(), "tiere", {"elefant/name": "Elefannt"})

    for key, points in [("Elefannt", 1), ("Mammut", None)]:
        sitting = sitting_of(student, make_lesson(SMALL_LESSON.replace("[[Elefant]]", f"[[{key}]]")))
        regrade([sitting])

        assert sitting.work.get().points == points


@pytest.mark.django_db(transaction=True)
def test_teachers_who_mark_the_same_answers_at_once_do_not_block_each_other(make_lesson, teacher):
    lesson, students = make_lesson(), StudentFactory.create_batch(8)
    for student in students:
        answer(student, lesson, "tiere", {"elefant/beine": "7"})
    targets = [Target(sitting_of(student, lesson), "tiere", "elefant/beine") for student in students]

    at_once(lambda order: set_marks(order, Decimal(1), "", teacher), [targets, targets[::-1]])

    assert list(Work.objects.values_list("points", flat=True)) == [1] * 8


def test_marking_a_pile_takes_no_more_queries_than_marking_one_answer(make_lesson, teacher):
    lesson, counts = make_lesson(), []
    for size in (1, 6):
        pile = [
            Target(sitting_of(student, lesson), "tiere", "elefant/satz")
            for student in StudentFactory.create_batch(size)
        ]
        with CaptureQueriesContext(connection) as queries:
            set_marks(pile, Decimal("0.5"), "", teacher)
            set_marks(pile, Decimal(1), "", teacher)
            remove_marks(pile[:1])
        counts.append(len(queries))

    assert counts[0] == counts[1]
    assert list(Work.objects.order_by("user").values_list("points", flat=True)) == [None, None, 1, 1, 1, 1, 1]


def test_accepting_an_answer_to_one_blank_leaves_the_other_blanks_points(student, make_lesson):
    sitting = sitting_of(student, make_lesson())
    answer(student, sitting.lesson, "tiere", {LEGS: "4", NAME: "Dickhäuter"})

    regrade([accepting(sitting, "Dickhäuter")], ["tiere"], part=NAME)

    assert Work.objects.get().points == 2
    assert rescore([accepting(sitting, "Dickhäuter")]) == []


def test_one_students_accepted_answer_is_not_right_for_another_who_gave_it(make_lesson):
    lesson, (favoured, other) = make_lesson(), StudentFactory.create_batch(2)
    for student in (favoured, other):
        answer(student, lesson, "tiere", {NAME: "Dickhäuter"})

    regrade([accepting(sitting_of(favoured, lesson), "Dickhäuter"), sitting_of(other, lesson)], part=NAME)

    assert dict(Work.objects.values_list("user", "points")) == {favoured.pk: 1, other.pk: 0}


def test_a_hint_that_regrading_brought_survives_the_next_count(student, make_lesson):
    answer(student, make_lesson(), "tiere", {LEGS: "2"})
    key = f"```{{key}} {LEGS}\nmistakes:\n  - answers: [2]\n    hint: Auch die hinteren.\n```\n"
    sitting = sitting_of(student, make_lesson(SMALL_LESSON.replace("laut.]] |\n", f"laut.]] |\n\n{key}")))

    regrade([sitting])
    rescore([sitting])

    assert Work.objects.get().parts[LEGS]["outcome"]["feedback"]["text"] == "Auch die hinteren."
    assert not Regrade.objects.exists()


def test_a_preview_keeps_nobody_from_saving(student, make_lesson):
    sitting = sitting_of(student, make_lesson())
    answer(student, sitting.lesson, "tiere", {NAME: "Dickhäuter"})

    with CaptureQueriesContext(connection) as queries:
        assert regrade([accepting(sitting, "Dickhäuter")], save=False)

    assert all(query["sql"].startswith("SELECT") and "FOR UPDATE" not in query["sql"] for query in queries)
