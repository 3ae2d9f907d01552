"""What a student may see of their work on a block. Templates get this, and never the stored standing."""

from collections.abc import Collection, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from lessons.format.blocks.base import Task
from lessons.grading.verdicts import Verdict
from lessons.wording import Message
from lessons.work.models import Work
from lessons.work.standing import Standing, attempts_left
from lessons.work.terms import Terms

# In place of any verdict while the terms hide them.
RECEIVED = "received"


class ShownPart(NamedTuple):
    text: str = ""
    # The latest attempt's answer and verdict: a Verdict, PENDING or RECEIVED.
    answer: str = ""
    verdict: str = ""
    # The text has changed since it got its verdict.
    outdated: bool = False
    attempts_left: int | None = None
    refusal: Message | None = None
    solution: str = ""
    # The solution is there to compare with, since no teacher will mark the answer.
    compares: bool = False
    feedback: Message | None = None
    details: Mapping[str, Any] | None = None
    # Title, points earned and points possible of each test group or stage.
    units: Sequence[tuple[str, Decimal, Decimal]] = ()
    # A decimal number.
    points: str | None = None
    marked: bool = False
    comment: str = ""
    late: bool = False
    after_solution: bool = False

    @property
    def look(self) -> str:
        """All but the two typed texts. Most students' parts have the same few looks."""
        return repr(self[2:])


def show_part(task: Task, part: str, work: Work, terms: Terms, refusal: Message | None = None) -> ShownPart:
    standing: Standing = work.parts.get(part, {})
    results: Standing = standing if terms.shows_verdicts else {}
    outcome = results.get("outcome", {})
    text = work.draft[part] if part in work.draft else getattr(task, "starter", "")
    answer, verdict = standing.get("answer", ""), shown_verdict(standing.get("verdict", ""), terms)
    compares = terms.shows_solutions and not terms.has_teacher and verdict == Verdict.REVIEW
    revealed = terms.shows_solutions and part in work.revealed
    return ShownPart(
        text=text,
        answer=answer,
        verdict=verdict,
        outdated=bool(verdict) and text.strip() != answer.strip(),
        attempts_left=attempts_left(standing, task, part, terms) if terms.open else None,
        refusal=refusal,
        solution=task.solution_of(part) if revealed or compares else "",
        compares=compares,
        feedback=outcome.get("feedback"),
        details=outcome.get("details"),
        units=_units(task, part, verdict, outcome["shares"], terms) if "shares" in outcome else (),
        points=results.get("points"),
        marked=results.get("marked", False),
        comment=results.get("comment", ""),
        late=results.get("late", False),
        after_solution=results.get("after_solution", False),
    )


def shown_verdict(verdict: str, terms: Terms) -> str:
    return verdict if terms.shows_verdicts or not verdict else RECEIVED


def tally(parts: Collection[ShownPart]) -> dict[str, int]:
    verdicts = [part.verdict for part in parts]
    open_answers = [part for part in parts if part.verdict == Verdict.REVIEW]
    return {
        "all": len(verdicts),
        "tried": len(verdicts) - verdicts.count(""),
        "right": verdicts.count(Verdict.RIGHT),
        "received": verdicts.count(RECEIVED),
        "to_compare": len([part for part in open_answers if part.compares]),
        "unmarked": len([part for part in open_answers if not part.marked]),
    }


def _units(
    task: Task, part: str, verdict: str, shares: Mapping[str, Any], terms: Terms
) -> list[tuple[str, Decimal, Decimal]]:
    earned = task.earned(part, verdict, shares)
    return [
        (unit.title, earned[unit.id], unit.points) for unit in task.units_of(part) if terms.marks_unit(task, unit.id)
    ]
