"""What may be shown to the whole room."""

from collections.abc import Iterable
from dataclasses import dataclass

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.marking.live.wrong_answers import Blanks
from lessons.grading.text import words
from lessons.grading.verdicts import Verdict


@dataclass(frozen=True)
class Showable:
    verdicts: bool
    wrong_answers: bool


def showable(assignment: Assignment, allowances: Iterable[Allowance]) -> Showable:
    """Nothing that the terms hide from anybody, and nothing that helps in a test that somebody is still sitting."""
    terms = [terms_of(assignment, allowance) for allowance in (None, *allowances)]
    verdicts = all(own.shows_verdicts for own in terms)
    return Showable(verdicts, verdicts and not any(own.graded and own.open for own in terms))


def fit_to_project(blanks: Blanks, students: Iterable[User]) -> Blanks:
    """Without choices, where the wrong one tells the key, answers that may yet be right, and any with a name in it."""
    names = {word for word in words(" ".join(map(str, students))) if word.isalpha() and len(word) > 1}
    kept = [
        (question, [one for one in answers if one.verdict == Verdict.WRONG and names.isdisjoint(words(one.text))])
        for question, answers in blanks
        if not question.task.is_choice(question.part)
    ]
    return [(question, answers) for question, answers in kept if answers]
