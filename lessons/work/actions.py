"""What a student does with a block: type, hand in, ask for a hint or the solution."""

from datetime import datetime

from django.utils import timezone

from lessons.format.blocks.base import CODE, Block, CodeTask, Task
from lessons.grading.verdicts import Verdict
from lessons.prepared import insert_rows, update_rows
from lessons.wording import message
from lessons.work.attempts import Receipt, is_starter, make_attempts
from lessons.work.drafts import DRAFT_FIELDS, Edit, apply_edit
from lessons.work.locking import with_work
from lessons.work.models import PENDING, Attempt, Work
from lessons.work.signals import announce
from lessons.work.sitting import Sitting
from lessons.work.standing import DERIVED_FIELDS
from lessons.work.terms import Terms


def save_draft(sitting: Sitting, block: Block, edit: Edit) -> Work:
    def change(work: Work) -> Work:
        _hand_in_if_due(sitting, block, work, sitting.began)
        if apply_edit(work, edit, sitting.began):
            _save(work, DRAFT_FIELDS)
            # The deadline may have passed, and the drafts been collected, while this save waited for its turn.
            _hand_in_if_due(sitting, block, work, timezone.now())
        return work

    return with_work(sitting, block.id, change)


def hand_in(sitting: Sitting, task: Task, edit: Edit, request: str) -> Receipt:
    """Saves the draft and makes an attempt of each changed part. Code is left pending: see lessons.work.pending."""

    def change(work: Work) -> Receipt:
        _hand_in_if_due(sitting, task, work, sitting.began)
        receipt, answers = Receipt(work), edit.fields
        if not apply_edit(work, edit, sitting.began):
            if _was_handed_in(work, request):
                return receipt
            # Where the tab's newer text is in already, the older must not become the last attempt.
            answers = {part: text for part, text in answers.items() if _is_unsent(work, part)}
        if not sitting.terms.open:
            receipt.refusals[""] = message("This can no longer be handed in. Your text is saved.")
        elif task.needs_sandbox and is_pending(work) and work.parts[CODE]["answer"] != edit.fields.get(CODE):
            receipt.refusals[""] = message("Your last attempt is still being checked. Hand this one in afterwards.")
        else:
            receipt = make_attempts(sitting, task, work, answers, request)
        _store(sitting, receipt)
        return receipt

    return with_work(sitting, task.id, change)


def hand_in_at_deadline(sitting: Sitting, block_id: str) -> list[Attempt]:
    """Nobody loses marks for not pressing a button. Calling this again does nothing."""
    task = sitting.task(block_id)
    if not task:
        return []
    return with_work(sitting, block_id, lambda work: _hand_in_if_due(sitting, task, work, timezone.now()))


def has_unsent_text(work: Work) -> bool:
    """False where `hand_in_at_deadline` would find nothing to do, which spares it a transaction."""
    return any(
        text.strip() and (_is_unsent(work, part) or work.parts[part]["verdict"] == Verdict.UNCLEAR)
        for part, text in work.draft.items()
    )


def _is_unsent(work: Work, part: str) -> bool:
    return part not in work.parts or work.draft.get(part, "").strip() != work.parts[part].get("answer", "").strip()


def _hand_in_if_due(sitting: Sitting, task: Block, work: Work, now: datetime) -> list[Attempt]:
    # Every later save comes through here first, so the draft of the deadline cannot be overwritten unseen.
    deadline = sitting.terms.deadline
    if not (isinstance(task, Task) and work.pk and deadline and work.saved_at <= deadline < now):
        return []
    untouched = is_starter(work.draft.get(CODE, ""), task)
    receipt = make_attempts(sitting, task, work, {} if untouched else work.draft, "deadline", at=work.saved_at)
    if receipt.attempts:
        _store(sitting, receipt)
    return receipt.attempts


def _was_handed_in(work: Work, request: str) -> bool:
    return work.attempts.filter(request=request).exists()


def _save(work: Work, fields: list[str]) -> None:
    if work.pk:
        update_rows([work], fields)
    else:
        work.save()


def _store(sitting: Sitting, receipt: Receipt) -> None:
    _save(receipt.work, [*DRAFT_FIELDS, *DERIVED_FIELDS])
    if receipt.attempts:
        for attempt in receipt.attempts:
            attempt.work_id = receipt.work.pk
        insert_rows(receipt.attempts)
        announce([sitting])


def is_pending(work: Work) -> bool:
    return bool(work.parts.get(CODE, {}).get("verdict") == PENDING)


def open_hint(sitting: Sitting, task: CodeTask, number: int) -> Work:
    def change(work: Work) -> Work:
        if number in next_hints(task, work):
            work.hints.append(number)
            work.save()
        return work

    return with_work(sitting, task.id, change)


def next_hints(task: CodeTask, work: Work) -> list[int]:
    """The first unopened hint of each topic."""
    unopened = {
        hint.topic: number for number, hint in reversed(list(enumerate(task.hints))) if number not in work.hints
    }
    return sorted(unopened.values())


def reveal_solution(sitting: Sitting, task: Task) -> Work:
    def change(work: Work) -> Work:
        # What was typed in time was typed without the solution.
        _hand_in_if_due(sitting, task, work, timezone.now())
        if parts := revealable_parts(task, work, sitting.terms):
            work.revealed += parts
            work.save()
        return work

    return with_work(sitting, task.id, change)


def revealable_parts(task: Task, work: Work, terms: Terms) -> list[str]:
    """While answers can be handed in, a solution comes after an own try and after the hints."""
    if not terms.shows_solutions:
        return []
    hidden = [part for part in task.fields if part not in work.revealed]
    if not terms.open:
        return hidden
    solved = work.parts.get(CODE, {}).get("verdict") == Verdict.RIGHT and terms.shows_verdicts
    if isinstance(task, CodeTask) and next_hints(task, work) and not solved:
        return []
    return [part for part in hidden if part in work.parts]
