"""The graded assignment that the invented class has behind it, with one student for each special case."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from decimal import Decimal
from random import Random

from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.actions import grant_allowance
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.demo.acting import answer, guesses, tables_of
from lessons.work.marks import Target, set_marks
from lessons.work.regrading import rescore

LESSON = "api-drosselung"

# Places in the class list.
REVIEW, MARKED, LATE, EXTENDED, EXCUSED, ZERO, MISSING = 2, 5, 9, 12, 16, 18, 22
OWN_ANSWERS = {
    REVIEW: {"4/zeit": "60 oder 80"},
    MARKED: {"4/zeit": "60"},
    ZERO: {"1/zeit": "0", "2/zeit": "3", "4/zeit": "40"},
}


def evening(days_from_now: int) -> datetime:
    return timezone.localtime().replace(hour=18, minute=0, second=0, microsecond=0) + timedelta(days=days_from_now)


def skill_at(place: int) -> float:
    return 0 if place == ZERO else (1, 0.9, 0.8, 0.95, 0.7, 0.85, 0.55)[place % 7]


def sit_test(assignment: Assignment, student_ids: Sequence[int], teacher: User) -> None:
    """The tables only. The program follows once the sandbox is built."""
    grant_allowance([assignment], User.objects.get(pk=student_ids[EXCUSED]), excused=True)
    grant_allowance([assignment], User.objects.get(pk=student_ids[EXTENDED]), days=7, lenient_spelling=True)
    sittings = sittings_of(assignment, student_ids)
    for place, sitting in enumerate(sittings):
        dice, tables = Random(place), tables_of(sitting)
        for table in [] if place in (EXCUSED, MISSING) else tables[:1] if place == EXTENDED else tables:
            own = {part: text for part, text in OWN_ANSWERS.get(place, {}).items() if part in table.blanks}
            answer(sitting, table, guesses(table, skill_at(place), dice) | own, handed_in_at(assignment, place))
    # An unclear answer that is sent again goes to the teacher.
    insisting = sittings[REVIEW]
    answer(insisting, tables_of(insisting)[-1], OWN_ANSWERS[REVIEW], handed_in_at(assignment, REVIEW))
    comment = "Sie haben die Frist beachtet. Die Vorgabe des Dienstes gilt aber darüber hinaus."
    set_marks([Target(sittings[MARKED], "fuenf-faelle", "4/zeit")], Decimal("0.5"), comment, teacher)
    rescore(sittings)
    collect_due([assignment])


def handed_in_at(assignment: Assignment, place: int) -> datetime:
    hours = 15 if place in (LATE, EXTENDED) else -1 - place
    return (assignment.deadline or assignment.created_at) + timedelta(hours=hours, minutes=7 * place % 60)
