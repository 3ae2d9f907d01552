"""A student's steps, without the pages."""

import uuid

from lessons.work.actions import hand_in, save_draft
from lessons.work.drafts import Edit
from lessons.work.models import PENDING
from lessons.work.pending import grade_now
from lessons.work.policy import sitting_of


def _edit(sitting, block, fields):
    work = sitting.work.filter(block=block).first()
    return Edit({"code": fields} if isinstance(fields, str) else fields, work.version if work else 0)


def type_in(user, lesson, block, fields, scope=None):
    sitting = sitting_of(user, lesson, scope)
    return save_draft(sitting, sitting.block(block), _edit(sitting, block, fields))


def answer(user, lesson, block, fields, scope=None):
    """Hands in a table's `{"row/column": text}` or a program, and returns the work once it is graded."""
    sitting = sitting_of(user, lesson, scope)
    task = sitting.task(block)
    receipt = hand_in(sitting, task, _edit(sitting, block, fields), uuid.uuid4().hex)
    for attempt in receipt.attempts:
        if attempt.verdict == PENDING:
            grade_now(sitting, task, attempt)
    return sitting.work.get(block=block)
