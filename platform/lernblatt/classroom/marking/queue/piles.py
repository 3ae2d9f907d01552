"""A question's answers in piles of identical ones, each marked in one go."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from django.db.models import QuerySet
from django.db.models.fields.json import KeyTransform

from lernblatt.classroom.marking.questions import Question
from lessons.grading.text import canonical
from lessons.work.models import Attempt, Mark


class AttemptRow(NamedTuple):
    """What marking needs of an attempt. Hundreds of models would take longer than the rest of the page."""

    pk: int
    student: int
    number: int
    answer: str
    values: dict[str, Hashable]
    verdict: str


class MarkRow(NamedTuple):
    points: Decimal
    comment: str


@dataclass
class Pile:
    # All of its attempts have these points and this comment, or all are still waiting.
    mark: MarkRow | None
    attempts: list[AttemptRow] = field(default_factory=list)

    @property
    def first(self) -> AttemptRow:
        return self.attempts[0]

    @property
    def ids(self) -> list[int]:
        return [attempt.pk for attempt in self.attempts]

    @property
    def students(self) -> set[int]:
        return {attempt.student for attempt in self.attempts}


def piles_of(question: Question) -> list[Pile]:
    """In the order of their first attempts, so that neither a mark nor a new answer shuffles them."""
    work, part = question.work, question.part
    awaiting = KeyTransform("awaiting", KeyTransform(part, "parts"))
    waiting = dict(work.filter(awaits_review=True).values_list("user", awaiting))
    given = Mark.objects.filter(work__in=work, part=part).values_list("work__user", "number", "points", "comment")
    marks = {(student, number): MarkRow(points, comment) for student, number, points, comment in given}
    piles: dict[Hashable, Pile] = {}
    for attempt in _rows(question.attempts):
        mark = marks.get((attempt.student, attempt.number))
        if mark or attempt.number in (waiting.get(attempt.student) or ()):
            text = attempt.answer if question.task.needs_sandbox else canonical(attempt.answer)
            piles.setdefault((text, frozenset(attempt.values.items()), mark), Pile(mark)).attempts.append(attempt)
    return list(piles.values())


def pile_of(question: Question, attempt_ids: Collection[int]) -> Pile:
    """The attempts that a teacher had before them, whatever has arrived since."""
    return Pile(None, _rows(question.attempts.filter(pk__in=attempt_ids)))


def _rows(attempts: QuerySet[Attempt]) -> list[AttemptRow]:
    columns = attempts.order_by("pk").values_list("pk", "work__user", "number", "answer", "values", "verdict")
    return [AttemptRow(*row) for row in columns]
