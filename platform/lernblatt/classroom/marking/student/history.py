"""All that happened in one piece of work, part by part."""

from collections import defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

from django.db.models import QuerySet

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.marking.questions import Question
from lessons.format.blocks.base import CODE, Block, CodeTask, Task
from lessons.work.models import Attempt, Mark, Regrade, Work
from lessons.work.standing import Standing, possible_points
from lessons.work.terms import Terms


@dataclass(slots=True)
class Step:
    attempt: Attempt
    regrades: list[Regrade]
    mark: Mark | None


@dataclass(frozen=True)
class Record:
    """What is stored of one piece of work. Steps and overrides are by part."""

    work: Work
    steps: dict[str, list[Step]] = field(default_factory=dict)
    overrides: dict[str, Mark] = field(default_factory=dict)


@dataclass(frozen=True)
class PartHistory:
    work: Work
    # None if a later revision removed it.
    block: Block | None
    terms: Terms
    id: str
    label: str
    # None where there are no points: in a run cell, or for a part that the lesson no longer has.
    possible: Decimal | None
    steps: list[Step]
    override: Mark | None

    @property
    def is_code(self) -> bool:
        return self.id == CODE

    @property
    def standing(self) -> Standing:
        standing: Standing = self.work.parts.get(self.id, {})
        return standing

    @property
    def revealed(self) -> bool:
        return self.id in self.work.revealed

    @property
    def draft(self) -> str:
        """Typed and never handed in."""
        text, starter = self.work.draft.get(self.id, ""), self.block.starter if isinstance(self.block, CodeTask) else ""
        known = self.steps[-1].attempt.answer if self.steps else starter
        return "" if text.strip() in ("", known.strip()) else str(text)

    def is_superseded(self, attempt: Attempt) -> bool:
        """A program that neither counts nor is the latest."""
        return self.is_code and attempt.number not in (self.standing.get("counted"), self.steps[-1].attempt.number)

    def units_of(self, attempt: Attempt) -> list[tuple[str, Decimal, Decimal]]:
        """Title, points earned and points possible of each test group or stage."""
        if not (isinstance(self.block, CodeTask) and "shares" in attempt.outcome):
            return []
        earned = self.block.earned(attempt.part, attempt.verdict, attempt.outcome["shares"])
        return [(unit.title, earned[unit.id], unit.points) for unit in self.block.units]


def records_of(work: QuerySet[Work]) -> list[Record]:
    """Joined here, since prefetch_related would build a queryset for each attempt."""
    records = {row.pk: Record(row) for row in work.order_by("pk")}
    regrades = defaultdict(list)
    for regrade in Regrade.objects.filter(attempt__work__in=records).order_by("pk"):
        regrades[regrade.attempt_id].append(regrade)
    marks = {}
    for mark in Mark.objects.filter(work__in=records).select_related("teacher"):
        marks[mark.work_id, mark.part, mark.number] = mark
        if mark.number == Mark.WHOLE_PART:
            records[mark.work_id].overrides[mark.part] = mark
    for attempt in Attempt.objects.filter(work__in=records).order_by("number"):
        step = Step(attempt, regrades[attempt.pk], marks.get((attempt.work_id, attempt.part, attempt.number)))
        records[attempt.work_id].steps.setdefault(attempt.part, []).append(step)
    return list(records.values())


def history_of(question: Question, student: User) -> PartHistory:
    assignment = question.assignment
    [record] = records_of(assignment.work.filter(user=student, block=question.task.id)) or [Record(Work())]
    [sitting] = sittings_of(assignment, [student.pk])
    return next(part for part in histories_of(question.task, record, sitting.terms) if part.id == question.part)


def histories_of(block: Block | None, record: Record, terms: Terms) -> list[PartHistory]:
    """The task's parts, and after them any others that hold something."""
    task = block if isinstance(block, Task) else None
    current = dict.fromkeys(task.fields if task else ())
    histories = [
        PartHistory(
            record.work,
            block,
            terms,
            part,
            label=task.label(part) if task and part in current else "",
            possible=possible_points(task, part, terms) if task and part in current else None,
            steps=record.steps.get(part, []),
            override=record.overrides.get(part),
        )
        for part in dict.fromkeys([*current, *record.steps, *record.work.draft, *record.overrides])
    ]
    return [part for part in histories if part.id in current or part.steps or part.draft or part.override]
