"""Turning the text of a draft into attempts."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from lessons.format.blocks.base import Answer, Task
from lessons.grading.verdicts import Outcome, Verdict
from lessons.prepared import insert_rows
from lessons.wording import Message, message
from lessons.work.drafts import DRAFT_FIELDS
from lessons.work.locking import save_work
from lessons.work.models import PENDING, Attempt, Work
from lessons.work.signals import announce
from lessons.work.sitting import Sitting
from lessons.work.standing import DERIVED_FIELDS, AnyAttempt, Standing, add_attempt, attempts_left, sum_up


@dataclass
class Receipt:
    sitting: Sitting
    work: Work
    attempts: list[Attempt] = field(default_factory=list)
    # Why a part, or with "" the whole block, was not taken. Its text is in the draft all the same.
    refusals: dict[str, Message] = field(default_factory=dict)


def make_attempts(
    sitting: Sitting, task: Task, work: Work, answers: Mapping[str, str], request: str, at: datetime | None = None
) -> Receipt:
    """Updates the work's standing and saves nothing. With `at`, the deadline hands in a draft that was saved then."""
    receipt = Receipt(sitting, work)
    for part in task.fields:
        text, standing = answers.get(part, ""), work.parts.get(part, {})
        if not _is_new(text, standing, request, may_insist=at is not None or not task.needs_sandbox):
            continue
        if refusal := _refusal(text, standing, task, part, sitting):
            receipt.refusals[part] = refusal
            continue
        attempt = Attempt(
            part=part,
            number=standing.get("number", 0) + 1,
            answer=text,
            request=request,
            revision=sitting.lesson.digest,
            values=task.values,
            seed=random.getrandbits(31) if task.needs_sandbox else 0,
            created_at=at or sitting.began,
            after_solution=part in work.revealed,
            automatic=at is not None,
            deadline=sitting.terms.deadline if at else None,
            verdict=PENDING,
        )
        if not task.needs_sandbox:
            # With hidden verdicts, asking again would give away that the answer is close.
            insists = not sitting.terms.shows_verdicts or _same(text, standing)
            record_outcome(attempt, grade_attempt(sitting, task, attempt), insists=insists)
        add_attempt(work.parts.setdefault(part, standing), attempt, task, sitting.terms)
        receipt.attempts.append(attempt)
    sum_up(work, task, sitting.terms)
    return receipt


def grade_attempt(sitting: Sitting, task: Task, attempt: AnyAttempt) -> Outcome:
    accepted = sitting.terms.accepted.get(f"{task.id}/{attempt.part}", ())
    lenient = sitting.terms.lenient_spelling
    return task.grade(Answer(attempt.part, attempt.answer, sitting.seed, attempt.seed, accepted, lenient))


def record_outcome(attempt: Attempt, outcome: Outcome, *, insists: bool = False) -> None:
    attempt.verdict, attempt.outcome = as_stored(outcome, insists=insists or attempt.automatic)
    attempt.asked_again = attempt.verdict == Verdict.UNCLEAR


def as_stored(outcome: Outcome, *, insists: bool) -> tuple[str, dict[str, Any]]:
    """An unclear answer that the student `insists` on goes to a teacher, so that spelling is never a dead end."""
    if insists and outcome.verdict == Verdict.UNCLEAR:
        outcome = Outcome(Verdict.REVIEW)
    stored: dict[str, Any] = {
        "feedback": outcome.feedback,
        "shares": {unit: str(share) for unit, share in outcome.shares.items()},
        "details": dict(outcome.details),
    }
    return outcome.verdict.value, {name: value for name, value in stored.items() if value}


def _same(text: str, standing: Standing) -> bool:
    return text.strip() == standing.get("answer", "").strip()


def _is_new(text: str, standing: Standing, request: str, *, may_insist: bool) -> bool:
    if not text.strip():
        return False
    asked_again = standing.get("verdict") == Verdict.UNCLEAR and standing["request"] != request
    return not _same(text, standing) or (asked_again and may_insist)


def _refusal(text: str, standing: Standing, task: Task, part: str, sitting: Sitting) -> Message | None:
    left = attempts_left(standing, task, part, sitting.terms)
    if left == 0:
        return message("No attempt is left, so this change was not handed in.")
    if left and task.is_starter(text):
        return message("You have not changed anything yet, so this did not use an attempt.")
    return task.too_long(text)


def is_unsent(work: Work, part: str) -> bool:
    return part not in work.parts or not _same(work.draft.get(part, ""), work.parts[part])


def store(receipts: Sequence[Receipt]) -> None:
    save_work([receipt.work for receipt in receipts], [*DRAFT_FIELDS, *DERIVED_FIELDS])
    if tried := [receipt for receipt in receipts if receipt.attempts]:
        for receipt in tried:
            for attempt in receipt.attempts:
                attempt.work_id = receipt.work.pk
        insert_rows([attempt for receipt in tried for attempt in receipt.attempts])
        announce([receipt.sitting for receipt in tried])
