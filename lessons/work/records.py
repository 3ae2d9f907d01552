"""Many students' work with its attempts and marks, read in a few queries."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import QuerySet

from lessons.format.blocks.base import Task
from lessons.work.locking import in_batches, work_around
from lessons.work.models import Attempt, Mark, Work
from lessons.work.sitting import Sitting
from lessons.work.standing import DERIVED_FIELDS, AttemptRow

# Ids of blocks or of parts. None stands for all.
Only = Collection[str] | None
_PLACE = ("user", "lesson", "scope", "block")


class Record(NamedTuple):
    sitting: Sitting
    task: Task
    work: Work
    attempts: list[AttemptRow]
    marks: list[Mark]


def attempts_of(
    sittings: Sequence[Sitting], blocks: Only, parts: Only
) -> Iterator[tuple[Sitting, Task, list[AttemptRow]]]:
    for batch in in_batches(sittings):
        found, by_key = work_around(batch, blocks), _by_key(batch)
        attempts = _attempts(found, parts)
        for pk, *key, block in found.values_list("pk", *_PLACE):
            if (sitting := by_key.get(tuple(key))) and (task := sitting.task(block)):
                yield sitting, task, attempts[pk]


def records_of(sittings: Sequence[Sitting], blocks: Only, parts: Only, *, lock: bool) -> Iterator[Record]:
    """The work comes without its draft."""
    for batch in in_batches(sittings):
        found, by_key = work_around(batch, blocks), _by_key(batch)
        rows = list((found.select_for_update() if lock else found).only(*_PLACE, *DERIVED_FIELDS))
        attempts, marks = _attempts(found, parts), defaultdict(list)
        for mark in Mark.objects.filter(work__in=found, **_of_parts(parts)):
            marks[mark.work_id].append(mark)
        for work in rows:
            if (sitting := by_key.get((work.user_id, work.lesson_id, work.scope))) and (
                task := sitting.task(work.block)
            ):
                yield Record(sitting, task, work, attempts[work.pk], marks[work.pk])


def _by_key(sittings: Sequence[Sitting]) -> dict[tuple[Any, ...], Sitting]:
    return {tuple(sitting.key.values()): sitting for sitting in sittings}


def _attempts(work: QuerySet[Work], parts: Only) -> dict[int, list[AttemptRow]]:
    by_work = defaultdict(list)
    rows = Attempt.objects.filter(work__in=work, **_of_parts(parts)).values_list(*AttemptRow._fields)
    for attempt in map(AttemptRow._make, rows):
        by_work[attempt.work_id].append(attempt)
    return by_work


def _of_parts(parts: Only) -> dict[str, Any]:
    return {} if parts is None else {"part__in": parts}
