"""Hints and solutions, which a student asks for."""

from django.utils import timezone

from lessons.format.blocks.base import CODE, CodeTask, Task
from lessons.grading.verdicts import Verdict
from lessons.work.deadline import hand_in_if_due
from lessons.work.locking import with_work
from lessons.work.models import Work
from lessons.work.sitting import Sitting
from lessons.work.terms import Terms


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
        hand_in_if_due(sitting, task, work, timezone.now())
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
