"""Grading stored attempts again, and counting them again, for many students at once."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.db import transaction

from lessons.format.blocks.base import Task
from lessons.grading.verdicts import Outcome, Verdict
from lessons.prepared import update_rows
from lessons.work.attempts import grade_attempt, record_outcome
from lessons.work.locking import in_batches, work_around
from lessons.work.models import PENDING, Attempt, Mark, Regrade, Work
from lessons.work.signals import announce
from lessons.work.sitting import Sitting
from lessons.work.standing import COUNTED_FIELDS, DERIVED_FIELDS, recount


@dataclass
class Change:
    """What regrading does, or would do, to one piece of work."""

    sitting: Sitting
    work: Work
    points_before: Decimal | None
    regrades: list[Regrade] = field(default_factory=list)


@dataclass
class _Record:
    sitting: Sitting
    task: Task
    work: Work
    attempts: list[Attempt]
    marks: list[Mark]


def rescore(sittings: Sequence[Sitting], blocks: Collection[str] | None = None) -> list[Change]:
    """Counts the same verdicts again, after the terms, the marks or the lesson's points have changed."""
    return _apply(sittings, blocks, {}, save=True)


def regrade(
    sittings: Sequence[Sitting], blocks: Collection[str] | None = None, *, part: str | None = None, save: bool = True
) -> list[Change]:
    """Grades by each sitting's sheet and terms. Teachers' marks stay. With code, call it outside a transaction."""
    outcomes = {
        attempt.pk: grade_attempt(record.sitting, record.task, attempt)
        for record in _records(sittings, blocks)
        for attempt in record.attempts
        if attempt.part in record.task.fields and part in (None, attempt.part) and attempt.verdict != PENDING
    }
    return _apply(sittings, blocks, outcomes, save=save)


def _apply(
    sittings: Sequence[Sitting], blocks: Collection[str] | None, outcomes: dict[int, Outcome], *, save: bool
) -> list[Change]:
    changes = []
    with transaction.atomic():
        for record in _records(sittings, blocks, lock=True, only_to_count=not outcomes):
            work, before = record.work, _derived(record.work)
            change = Change(record.sitting, work, work.points, list(_regrades(record, outcomes)))
            recount(work, record.attempts, record.marks, record.task, record.sitting.terms)
            if change.regrades or _derived(work) != before:
                changes.append(change)
        if save and changes:
            regrades = [regrade for change in changes for regrade in change.regrades]
            Regrade.objects.bulk_create(regrades)
            update_rows([regrade.attempt for regrade in regrades], ["verdict", "outcome"])
            update_rows([change.work for change in changes], DERIVED_FIELDS)
            announce([change.sitting for change in changes])
    return changes


def _derived(work: Work) -> list[Any]:
    return [getattr(work, name) for name in DERIVED_FIELDS]


def _regrades(record: _Record, outcomes: dict[int, Outcome]) -> Iterator[Regrade]:
    for attempt in record.attempts:
        if not (outcome := outcomes.get(attempt.pk)):
            continue
        # An answer that was sent back as unclear used no attempt, so it must not start to use one up as wrong.
        if attempt.asked_again and outcome.verdict not in (Verdict.RIGHT, Verdict.UNCLEAR):
            if attempt.verdict == Verdict.UNCLEAR:
                continue
            outcome = Outcome(Verdict.UNCLEAR)
        verdict, shares = attempt.verdict, attempt.outcome.get("shares", {})
        record_outcome(attempt, outcome, insists=not attempt.asked_again)
        if (attempt.verdict, attempt.outcome.get("shares", {})) != (verdict, shares):
            revision = record.sitting.lesson.digest
            yield Regrade(
                attempt=attempt, before=verdict, shares_before=shares, verdict=attempt.verdict, revision=revision
            )


def _records(
    sittings: Sequence[Sitting], blocks: Collection[str] | None, *, lock: bool = False, only_to_count: bool = False
) -> Iterator[_Record]:
    for batch in in_batches(sittings):
        by_key = {tuple(sitting.key.values()): sitting for sitting in batch}
        found = work_around(batch, blocks)
        rows = list(found.select_for_update() if lock else found)
        attempts, marks = defaultdict(list), defaultdict(list)
        made: Any = Attempt.objects.filter(work__in=found)
        # Building models takes longer than counting, and the database is locked meanwhile.
        for attempt in made.values_list("pk", "work_id", *COUNTED_FIELDS, named=True) if only_to_count else made:
            attempts[attempt.work_id].append(attempt)
        for mark in Mark.objects.filter(work__in=found):
            marks[mark.work_id].append(mark)
        for work in rows:
            sitting = by_key.get((work.user_id, work.lesson_id, work.scope))
            if sitting and (task := sitting.task(work.block)):
                yield _Record(sitting, task, work, attempts[work.pk], marks[work.pk])
