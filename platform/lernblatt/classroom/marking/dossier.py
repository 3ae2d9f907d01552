"""One student's work in a group's assignments, in a constant number of queries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.given import Given
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.results import Result, result_of
from lernblatt.classroom.assignments.scheme import Entry, scheme_of
from lernblatt.classroom.marking.history import PartHistory, histories_of, with_history
from lernblatt.classroom.marking.likeliest import work_in
from lernblatt.classroom.marking.questions import shares_key
from lessons.format.blocks.base import Block, Task
from lessons.format.blocks.checklist import Checklist
from lessons.work.models import Work
from lessons.work.sitting import student_seed


@dataclass(frozen=True)
class Section:
    work: Work
    # None if a later revision removed it.
    block: Block | None
    # None unless it is a task.
    entry: Entry | None
    parts: list[PartHistory]
    # A part's id and a slash complete it.
    override_url: str

    @property
    def takes_answers(self) -> bool:
        return isinstance(self.block, Task) and shares_key(self.block)


@dataclass(frozen=True)
class Chapter:
    given: Given
    result: Result
    sections: list[Section]


def dossier_of(student: User, assignments: Sequence[Assignment]) -> list[Chapter]:
    """The assignments come `with_own_allowance`."""
    work: dict[str, dict[str, Work]] = defaultdict(dict)
    for row in with_history(work_in(assignments).filter(user=student).order_by("pk")):
        work[row.scope][row.block] = row
    chapters = []
    for assignment in assignments:
        given, own = Given.of(assignment, timezone.now()), work[assignment.scope]
        result = result_of(scheme_of(assignment), assignment.points, own, excused=given.excused)
        chapters.append(Chapter(given, result, list(_sections(given, student, own))))
    return chapters


def _sections(given: Given, student: User, work: dict[str, Work]) -> Iterator[Section]:
    lesson = given.assignment.lesson
    entries = {entry.task.id: entry for entry in scheme_of(given.assignment).entries}
    for block_id in dict.fromkeys([*(block.id for block in lesson.sheet.blocks), *work]):
        if block_id in entries or block_id in work:
            block = lesson.sheet.block(block_id, student_seed(student.pk, lesson.pk))
            row = work.get(block_id) or Work(block=block_id)
            if not isinstance(block, Checklist) and (parts := histories_of(block, row, given.terms)):
                url = reverse("marking:override", args=[given.assignment.pk, student.pk, block_id])
                yield Section(row, block, entries.get(block_id), parts, url)
