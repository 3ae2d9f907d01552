"""What was typed before a deadline is handed in without the student's doing anything."""

from datetime import datetime

from django.utils import timezone

from lessons.format.blocks.base import CODE, Block, Task
from lessons.grading.verdicts import Verdict
from lessons.work.attempts import is_unsent, make_attempts, store
from lessons.work.locking import with_work
from lessons.work.models import Attempt, Work
from lessons.work.sitting import Sitting


def hand_in_at_deadline(sitting: Sitting, block_id: str) -> list[Attempt]:
    """Calling this again does nothing."""
    task = sitting.task(block_id)
    if not task:
        return []
    return with_work(sitting, block_id, lambda work: hand_in_if_due(sitting, task, work, timezone.now()))


def has_unsent_text(work: Work) -> bool:
    """False where `hand_in_at_deadline` would find nothing to do, which spares it a transaction."""
    return any(
        text.strip() and (is_unsent(work, part) or work.parts[part]["verdict"] == Verdict.UNCLEAR)
        for part, text in work.draft.items()
    )


def hand_in_if_due(sitting: Sitting, task: Block, work: Work, now: datetime) -> list[Attempt]:
    # Every later save comes through here first, so the draft of the deadline cannot be overwritten unseen.
    deadline = sitting.terms.deadline
    if not (isinstance(task, Task) and work.pk and deadline and work.saved_at <= deadline < now):
        return []
    untouched = task.is_starter(work.draft.get(CODE, ""))
    receipt = make_attempts(sitting, task, work, {} if untouched else work.draft, "deadline", at=work.saved_at)
    if receipt.attempts:
        store(sitting, receipt)
    return receipt.attempts
