"""What may be shown to the whole room."""

from collections.abc import Iterable
from dataclasses import dataclass

from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.terms import terms_of


@dataclass(frozen=True)
class Showable:
    verdicts: bool
    wrong_answers: bool


def showable(assignment: Assignment, allowances: Iterable[Allowance]) -> Showable:
    """Nothing that the terms hide from anybody, and nothing that helps in a test that somebody is still sitting."""
    terms = [terms_of(assignment, allowance) for allowance in (None, *allowances)]
    verdicts = all(own.shows_verdicts for own in terms)
    return Showable(verdicts, verdicts and not any(own.graded and own.open for own in terms))
