"""A question's answers in piles of identical ones, each marked in one go."""

from collections.abc import Collection, Hashable
from dataclasses import dataclass, field

from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.marking.questions import Question, members_work
from lessons.grading.keys import canonical
from lessons.work.marks import Target
from lessons.work.models import Attempt, Mark


@dataclass
class Pile:
    # All of its attempts have these points and this comment, or all are still waiting.
    mark: Mark | None
    attempts: list[Attempt] = field(default_factory=list)

    @property
    def first(self) -> Attempt:
        return self.attempts[0]

    @property
    def ids(self) -> list[int]:
        return [attempt.pk for attempt in self.attempts]

    @property
    def students(self) -> set[int]:
        return {attempt.work.user_id for attempt in self.attempts}


def piles_of(question: Question) -> list[Pile]:
    """In the order of their first attempts, so that neither a mark nor a new answer shuffles them."""
    rows = members_work(question.assignment).filter(block=question.task.id)
    work = {row.pk: row for row in rows.only("user", "parts")}
    given = Mark.objects.filter(work__in=rows, part=question.part)
    marks = {(mark.work_id, mark.number): mark for mark in given}
    piles: dict[Hashable, Pile] = {}
    for attempt in question.attempts.order_by("pk"):
        # A student's first answer can arrive between the two queries.
        if attempt.work_id not in work:
            continue
        attempt.work, mark = work[attempt.work_id], marks.get((attempt.work_id, attempt.number))
        if mark or attempt.number in attempt.work.parts.get(question.part, {}).get("awaiting", ()):
            text = attempt.answer if question.task.needs_sandbox else canonical(attempt.answer)
            same = (text, frozenset(attempt.values.items()), mark and (mark.points, mark.comment))
            piles.setdefault(same, Pile(mark)).attempts.append(attempt)
    return list(piles.values())


def pile_of(question: Question, attempt_ids: Collection[int]) -> Pile:
    """The attempts that a teacher had before them, whatever has arrived since."""
    return Pile(None, list(question.attempts.filter(pk__in=attempt_ids).select_related("work").order_by("pk")))


def targets_of(question: Question, pile: Pile) -> list[Target]:
    sittings = {sitting.user_id: sitting for sitting in sittings_of(question.assignment, pile.students)}
    for sitting in sittings.values():
        # Own numbers are drawn in the sandbox, which must not run while marks are being written.
        sitting.task(question.task.id)
    return [Target(sittings[one.work.user_id], question.task.id, one.part, one.number) for one in pile.attempts]
