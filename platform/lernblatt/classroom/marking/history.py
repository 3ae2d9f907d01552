"""All that happened in one piece of work, part by part."""

from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Prefetch, QuerySet

from lessons.format.blocks.base import CODE, Block, CodeTask, Task
from lessons.work.models import Attempt, Mark, Regrade, Work
from lessons.work.standing import Standing, possible_points
from lessons.work.terms import Terms


@dataclass(frozen=True)
class Step:
    attempt: Attempt
    regrades: list[Regrade]
    mark: Mark | None
    # Title, points earned and points possible of each test group or stage.
    units: list[tuple[str, Decimal, Decimal]]


@dataclass(frozen=True)
class PartHistory:
    id: str
    label: str
    # None where there are no points: in a run cell, or for a part that the lesson no longer has.
    possible: Decimal | None
    standing: Standing
    steps: list[Step]
    override: Mark | None
    # Typed and never handed in.
    draft: str
    revealed: bool

    @property
    def is_code(self) -> bool:
        return self.id == CODE


def with_history(work: QuerySet[Work]) -> QuerySet[Work]:
    return work.prefetch_related(
        Prefetch("attempts", Attempt.objects.order_by("number")),
        Prefetch("attempts__regrades", Regrade.objects.order_by("pk")),
        Prefetch("marks", Mark.objects.select_related("teacher")),
    )


def histories_of(block: Block | None, work: Work, terms: Terms) -> list[PartHistory]:
    """The task's parts, and after them any others that hold something. `work` comes from `with_history`, or is new."""
    task = block if isinstance(block, Task) else None
    current = dict.fromkeys(task.fields if task else ())
    marks = {(mark.part, mark.number): mark for mark in (work.marks.all() if work.pk else ())}
    steps: dict[str, list[Step]] = defaultdict(list)
    for attempt in work.attempts.all() if work.pk else ():
        mark = marks.get((attempt.part, attempt.number))
        steps[attempt.part].append(Step(attempt, list(attempt.regrades.all()), mark, _units(task, attempt)))
    histories = [
        PartHistory(
            id=part,
            label=task.label(part) if task and part in current else "",
            possible=possible_points(task, part, terms) if task and part in current else None,
            standing=work.parts.get(part, {}),
            steps=steps[part],
            override=marks.get((part, Mark.WHOLE_PART)),
            draft=_unsent(work.draft.get(part, ""), steps[part], task),
            revealed=part in work.revealed,
        )
        for part in dict.fromkeys([*current, *steps, *work.draft, *(part for part, _ in marks)])
    ]
    return [part for part in histories if part.id in current or part.steps or part.draft or part.override]


def _unsent(text: str, steps: list[Step], task: Task | None) -> str:
    known = steps[-1].attempt.answer if steps else task.starter if isinstance(task, CodeTask) else ""
    return "" if text.strip() in ("", known.strip()) else text


def _units(task: Task | None, attempt: Attempt) -> list[tuple[str, Decimal, Decimal]]:
    if not (isinstance(task, CodeTask) and "shares" in attempt.outcome):
        return []
    earned = task.earned(attempt.part, attempt.verdict, attempt.outcome["shares"])
    return [(unit.title, earned[unit.id], unit.points) for unit in task.units]
