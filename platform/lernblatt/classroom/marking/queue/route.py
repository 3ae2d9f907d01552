"""The way through an assignment's piles, question by question."""

from collections.abc import Sequence

from lernblatt.classroom.marking.questions import Question
from lernblatt.classroom.marking.queue.backlog import Backlog, backlog_of
from lernblatt.classroom.marking.queue.piles import Pile, piles_of

FIRST, LAST = "first", "last"


def choose_pile(piles: Sequence[Pile], at: str) -> Pile:
    """`at` is FIRST, LAST or an attempt's id. Anything else gives the first that waits."""
    named = [pile for pile in piles if at in map(str, pile.ids)]
    ends = {FIRST: piles[:1], LAST: piles[-1:]}.get(at, [])
    return (named or ends or [pile for pile in piles if not pile.mark] or piles)[0]


def neighbours(question: Question, piles: Sequence[Pile], position: int) -> tuple[str, str]:
    """The addresses before and after a pile, which lead into the next question at either end."""
    earlier, later = _around(question) if position in (0, len(piles) - 1) else ([], [])
    stops = [
        f"{earlier[-1].question.url}?at={LAST}" if earlier else "",
        *(f"?at={pile.first.pk}" for pile in piles),
        f"{later[0].question.url}?at={FIRST}" if later else "",
    ]
    return stops[position], stops[position + 2]


def next_waiting(question: Question, after: int) -> str:
    """The address of what to mark after this attempt, or "" once the assignment is done."""
    waiting = [pile.first.pk for pile in piles_of(question) if not pile.mark]
    if waiting:
        return f"{question.url}?at={next((pk for pk in waiting if pk > after), waiting[0])}"
    return next_question(question)


def next_question(question: Question) -> str:
    """The address of another one with answers that wait, or ""."""
    earlier, later = _around(question)
    return next((entry.question.url for entry in later + earlier if entry.waiting), "")


def _around(question: Question) -> tuple[list[Backlog], list[Backlog]]:
    """The questions before and after it that have piles."""
    assignment = question.assignment
    items = [f"{task.id}/{part}" for task in assignment.lesson.sheet.tasks for part in task.fields]
    before = set(items[: items.index(question.item)])
    others = [entry for entry in backlog_of(assignment.group_id, [assignment]) if entry.question.item != question.item]
    earlier = [entry for entry in others if entry.question.item in before]
    return earlier, others[len(earlier) :]
