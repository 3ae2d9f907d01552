"""An invented student's steps. They go through the same actions as a real one's, and only the clock is put back."""

import uuid
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from random import Random

from lessons.format.blocks.base import Task
from lessons.format.blocks.table import Table
from lessons.grading.keys import Key
from lessons.work.actions import hand_in, save_draft
from lessons.work.drafts import Edit
from lessons.work.models import Attempt, Work
from lessons.work.sitting import Sitting


def answer(sitting: Sitting, task: Task, fields: Mapping[str, str], at: datetime) -> None:
    """Under a deadline, the work has to be counted again afterwards, since only then is it late or in time."""
    untimed = replace(sitting, terms=replace(sitting.terms, deadline=None))
    receipt = hand_in(untimed, task, _edit(fields), uuid.uuid4().hex)
    Attempt.objects.filter(pk__in=[attempt.pk for attempt in receipt.attempts]).update(created_at=at)
    Work.objects.filter(pk=receipt.work.pk).update(saved_at=at)


def type_in(sitting: Sitting, task: Task, fields: Mapping[str, str], at: datetime) -> None:
    work = save_draft(sitting, task, _edit(fields))
    Work.objects.filter(pk=work.pk).update(saved_at=at)


def _edit(fields: Mapping[str, str]) -> Edit:
    # All from one tab, which need not know the draft's version.
    return Edit(fields, version=0, writer="demo")


def tables_of(sitting: Sitting) -> list[Table]:
    return [block for block in sitting.sheet.blocks_for(sitting.seed) if isinstance(block, Table)]


def guesses(table: Table, skill: float, dice: Random) -> dict[str, str]:
    """Each blank is right with the probability `skill`, and otherwise has a mistake that students do make."""
    return {
        part: blank.key.solution if dice.random() < skill else _mistake(blank.key, dice)
        for part, blank in table.blanks.items()
    }


def _mistake(key: Key, dice: Random) -> str:
    anticipated = [mistake.answers[0] for mistake in key.mistakes if mistake.answers]
    others = [choice for choice in key.choices if choice != key.solution]
    return dice.choice(anticipated[:2] or others or [key.solution])
