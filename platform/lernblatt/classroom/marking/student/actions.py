"""A teacher's own points for one student's part, whatever the attempts say."""

from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.marking.questions import Question
from lessons.work.marks import Target, remove_marks, set_marks


@transaction.atomic
def override_mark(question: Question, student: User, teacher: User, points: Decimal, comment: str) -> None:
    set_marks([_target(question, student)], points, comment, teacher)
    _log(gettext_noop("Overrode a mark"), question, student, teacher)


@transaction.atomic
def take_back_override(question: Question, student: User, teacher: User) -> None:
    remove_marks([_target(question, student)])
    _log(gettext_noop("Took back an overridden mark"), question, student, teacher)


def _target(question: Question, student: User) -> Target:
    return Target(sittings_of(question.assignment, [student.pk])[0], question.task.id, question.part)


def _log(action: str, question: Question, student: User, teacher: User) -> None:
    assignment = question.assignment
    log(action, by=teacher, subject=student, group_id=assignment.group_id, detail=f"{assignment} · {question.label}")
