"""What a student does with a block: type, and hand in."""

from django.utils import timezone

from lessons.format.blocks.base import CODE, Block, Task
from lessons.wording import message
from lessons.work.attempts import Receipt, is_unsent, make_attempts, store
from lessons.work.deadline import hand_in_if_due
from lessons.work.drafts import DRAFT_FIELDS, Edit, apply_edit
from lessons.work.locking import save_work, with_work
from lessons.work.models import Work
from lessons.work.sitting import Sitting
from lessons.work.standing import is_pending


def save_draft(sitting: Sitting, block: Block, edit: Edit) -> Work:
    def change(work: Work) -> Work:
        hand_in_if_due(sitting, block, work, sitting.began)
        if apply_edit(work, edit, sitting.began):
            save_work([work], DRAFT_FIELDS)
            # The deadline may have passed, and the drafts been collected, while this save waited for its turn.
            hand_in_if_due(sitting, block, work, timezone.now())
        return work

    return with_work(sitting, block.id, change)


def hand_in(sitting: Sitting, task: Task, edit: Edit, request: str) -> Receipt:
    """Saves the draft and makes an attempt of each changed part. Code is left pending: see lessons.work.pending."""

    def change(work: Work) -> Receipt:
        hand_in_if_due(sitting, task, work, sitting.began)
        receipt, answers = Receipt(sitting, work), edit.fields
        if not apply_edit(work, edit, sitting.began):
            if work.attempts.filter(request=request).exists():
                return receipt
            # Where the tab's newer text is in already, the older must not become the last attempt.
            answers = {part: text for part, text in answers.items() if is_unsent(work, part)}
        if not sitting.terms.open:
            receipt.refusals[""] = message("This can no longer be handed in. Your text is saved.")
        elif task.needs_sandbox and is_pending(work) and work.parts[CODE]["answer"] != edit.fields.get(CODE):
            receipt.refusals[""] = message("Your last attempt is still being checked. Hand this one in afterwards.")
        else:
            receipt = make_attempts(sitting, task, work, answers, request)
        store([receipt])
        return receipt

    return with_work(sitting, task.id, change)
