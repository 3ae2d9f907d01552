"""Reads a group's marks, in the same few queries however large it is. The page and the exports show this."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from django.db.models import Case, TextField, Value, When
from django.db.models.functions import Cast

from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Allowance, Assignment, work_in
from lernblatt.classroom.assignments.results import Status
from lernblatt.classroom.gradebook.column import Column, column_of
from lernblatt.classroom.gradebook.figures import Figure, Score, overall
from lernblatt.classroom.gradebook.scales import Scale, scale_of
from lernblatt.classroom.groups.models import Group


@dataclass(frozen=True)
class Book:
    group: Group
    scale: Scale
    students: list[User]
    graded: list[Column]
    practice: list[Column]

    @property
    def totals(self) -> list[Figure]:
        """In the students' order. One assignment is its own total, so it gets none."""
        if len(self.graded) < 2:
            return []
        return [overall(own, self.scale) for own in zip(*(column.figures for column in self.graded), strict=True)]


def read_book(group: Group, assignments: Sequence[Assignment]) -> Book:
    """Select each assignment's lesson with it."""
    collect_due(assignments)
    students, scale = sorted(group.students.only("given_name", "family_name", "username"), key=by_name), scale_of(group)
    allowances: dict[int, dict[int, Allowance]] = defaultdict(dict)
    for allowance in Allowance.objects.filter(assignment__in=assignments):
        allowances[allowance.assignment_id][allowance.student_id] = allowance
    scores, ids = _scores(assignments), [student.pk for student in students]
    columns = [column_of(one, ids, scores[one.scope], allowances[one.pk], scale) for one in assignments]
    graded = [column for column in columns if column.assignment.graded]
    return Book(group, scale, students, graded, [column for column in columns if not column.assignment.graded])


def _scores(assignments: Sequence[Assignment]) -> Mapping[str, Mapping[tuple[int, str], Score]]:
    """By scope, and then by student and block."""

    @cache
    def score(points: str, review: str | None) -> Score:
        return Score(Status.REVIEW if review else Status.MARKED, round(Decimal(points), 2))

    # As text, so that Django does not convert each row's two values: a class has only a few different ones.
    points, review = Cast("points", TextField()), Case(When(awaits_review=True, then=Value("?")))
    rows = work_in(assignments).filter(points__isnull=False).values_list("scope", "user", "block", points, review)
    scores: dict[str, dict[tuple[int, str], Score]] = defaultdict(dict)
    for scope, student, block, earned, awaited in rows:
        scores[scope][student, block] = score(earned, awaited)
    return scores
