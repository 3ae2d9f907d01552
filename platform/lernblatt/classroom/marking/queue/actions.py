"""Marking a pile of answers, and taking the mark back."""

from decimal import Decimal

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.marking.questions import Question
from lernblatt.classroom.marking.queue.piles import Pile
from lessons.work.marks import Target, remove_marks, set_marks


def mark_pile(question: Question, pile: Pile, teacher: User, points: Decimal, comment: str) -> None:
    set_marks(_targets(question, pile), points, comment, teacher)


def take_back_mark(question: Question, pile: Pile) -> None:
    remove_marks(_targets(question, pile))


def _targets(question: Question, pile: Pile) -> list[Target]:
    sittings = {sitting.user_id: sitting for sitting in sittings_of(question.assignment, pile.students)}
    return [Target(sittings[one.student], question.task.id, question.part, one.number) for one in pile.attempts]
