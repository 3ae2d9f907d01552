"""Grading stored attempts again, and counting them again, for many students at once."""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from decimal import Decimal
from operator import attrgetter

from django.db import transaction

from lessons.grading.verdicts import Outcome, Verdict
from lessons.prepared import insert_rows, update_rows
from lessons.work.attempts import as_stored, grade_attempt
from lessons.work.models import PENDING, Attempt, Regrade, Work
from lessons.work.records import Only, Record, attempts_of, records_of
from lessons.work.signals import announce
from lessons.work.sitting import Sitting
from lessons.work.standing import DERIVED_FIELDS, AttemptRow, recount

_derived = attrgetter(*DERIVED_FIELDS)


@dataclass
class Change:
    """What regrading does, or would do, to one piece of work."""

    sitting: Sitting
    work: Work
    points_before: Decimal | None
    # With a new outcome. Where its verdict or shares differ, and not only its words, there is a Regrade too.
    attempts: list[Attempt] = field(default_factory=list)
    regrades: list[Regrade] = field(default_factory=list)


def rescore(sittings: Sequence[Sitting], blocks: Only = None, parts: Only = None) -> list[Change]:
    """Counts the same verdicts again, after the terms, the marks or the lesson's points have changed."""
    return _apply(sittings, blocks, parts, {}, save=True)


def regrade(
    sittings: Sequence[Sitting], blocks: Only = None, *, part: str | None = None, save: bool = True
) -> list[Change]:
    """Grades by each sitting's sheet and terms. Teachers' marks stay. With code, call it outside a transaction."""
    parts = None if part is None else [part]
    known: dict[Hashable, Outcome] = {}
    outcomes, affected = {}, {}
    for sitting, task, attempts in attempts_of(sittings, blocks, parts):
        fields = set(task.fields)
        for attempt in attempts:
            if attempt.part not in fields or attempt.verdict == PENDING:
                continue
            # A class shares its terms, and gives few different answers to a blank.
            same = attempt.pk if task.needs_sandbox else (task, id(sitting.terms), attempt.part, attempt.answer)
            if same not in known:
                known[same] = grade_attempt(sitting, task, attempt)
            if _with_outcome(attempt, known[same]) != attempt:
                outcomes[attempt.pk], affected[id(sitting)] = known[same], sitting
    # Without a part the lesson itself may have changed, and with it the points of any work.
    return _apply(sittings if part is None else list(affected.values()), blocks, parts, outcomes, save=save)


def _with_outcome(attempt: AttemptRow, outcome: Outcome) -> AttemptRow:
    # An answer that was sent back as unclear used no attempt, so it must not start to use one up as wrong.
    if attempt.asked_again and outcome.verdict not in (Verdict.RIGHT, Verdict.UNCLEAR):
        if attempt.verdict == Verdict.UNCLEAR:
            return attempt
        outcome = Outcome(Verdict.UNCLEAR)
    verdict, stored = as_stored(outcome, insists=not attempt.asked_again)
    return attempt._replace(verdict=verdict, outcome=stored)


def _apply(
    sittings: Sequence[Sitting], blocks: Only, parts: Only, outcomes: Mapping[int, Outcome], *, save: bool
) -> list[Change]:
    # On SQLite a transaction keeps everybody else from writing, which a preview must not.
    with transaction.atomic() if save else nullcontext():
        records = records_of(sittings, blocks, parts, lock=save)
        changes = [change for record in records if (change := _change(record, parts, outcomes))]
        if save and changes:
            insert_rows([regrade for change in changes for regrade in change.regrades])
            update_rows([attempt for change in changes for attempt in change.attempts], ["verdict", "outcome"])
            update_rows([change.work for change in changes], DERIVED_FIELDS)
            announce([change.sitting for change in changes])
    return changes


def _change(record: Record, parts: Only, outcomes: Mapping[int, Outcome]) -> Change | None:
    sitting, task, work, attempts, marks = record
    change, before = Change(sitting, work, work.points), _derived(work)
    for index, old in enumerate(attempts):
        if old.pk in outcomes and (new := _with_outcome(old, outcomes[old.pk])) != old:
            attempts[index], shares = new, old.outcome.get("shares", {})
            change.attempts.append(Attempt(pk=new.pk, verdict=new.verdict, outcome=new.outcome))
            if (new.verdict, new.outcome.get("shares", {})) != (old.verdict, shares):
                earlier = {"before": old.verdict, "shares_before": shares}
                change.regrades.append(
                    Regrade(attempt_id=new.pk, verdict=new.verdict, revision=sitting.lesson.digest, **earlier)
                )
    recount(work, attempts, marks, task, sitting.terms, parts)
    return change if change.attempts or _derived(work) != before else None
