"""What was typed before a deadline is handed in without the student's doing anything."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from lessons.format.blocks.base import CODE, Block, Task
from lessons.grading.verdicts import Verdict
from lessons.work.attempts import Receipt, is_unsent, make_attempts, store
from lessons.work.locking import PLACE, by_key, in_batches, work_around
from lessons.work.models import Work
from lessons.work.sitting import Sitting

# Their tables are graded within one transaction, for which others' saves wait on SQLite.
STUDENTS_AT_ONCE = 30


def hand_in_at_deadline(sittings: Sequence[Sitting]) -> None:
    """Calling this again does nothing."""
    for batch in in_batches(sittings, STUDENTS_AT_ONCE):
        found, owners, waiting = work_around(batch, None), by_key(batch), {}
        # Drawing a student's own numbers takes the sandbox, so the tasks are found before the transaction.
        for work in filter(_has_unsent_text, found.only(*PLACE, "draft", "parts")):
            if (sitting := owners.get(work.sitting_key)) and (task := sitting.task(work.block)):
                waiting[work.pk] = sitting, task
        if waiting:
            with transaction.atomic():
                rows, now = found.filter(pk__in=waiting).select_for_update(), timezone.now()
                store([receipt for work in rows if (receipt := _due(*waiting[work.pk], work, now))])


def hand_in_if_due(sitting: Sitting, block: Block, work: Work, now: datetime) -> None:
    """Every later save comes through here first, so the draft of the deadline cannot be overwritten unseen."""
    if isinstance(block, Task) and (receipt := _due(sitting, block, work, now)):
        store([receipt])


def _has_unsent_text(work: Work) -> bool:
    return any(
        text.strip() and (is_unsent(work, part) or work.parts[part]["verdict"] == Verdict.UNCLEAR)
        for part, text in work.draft.items()
    )


def _due(sitting: Sitting, task: Task, work: Work, now: datetime) -> Receipt | None:
    deadline = sitting.terms.deadline
    if not (work.pk and deadline and work.saved_at <= deadline < now):
        return None
    untouched = task.is_starter(work.draft.get(CODE, ""))
    receipt = make_attempts(sitting, task, work, {} if untouched else work.draft, "deadline", at=work.saved_at)
    return receipt if receipt.attempts else None
