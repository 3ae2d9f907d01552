"""Reads a group's marks, in the same few queries however large it is. The page and the exports show this."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, cached_property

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
    """Each part is read when it is first asked for."""

    group: Group
    # All of the group's, each selected with its lesson.
    assignments: Sequence[Assignment]
    # The only one to show, if there is one.
    chosen: Assignment | None

    @property
    def shown(self) -> Sequence[Assignment]:
        return [self.chosen] if self.chosen else self.assignments

    @cached_property
    def titles(self) -> dict[Assignment, str]:
        """A retake has the same lesson, so its title says which turn it is."""
        names = [str(assignment) for assignment in self.assignments]
        return {
            assignment: f"{name} ({names[:place].count(name)})" if names.count(name) > 1 else name
            for place, (assignment, name) in enumerate(zip(self.assignments, names, strict=True), 1)
        }

    @cached_property
    def students(self) -> list[User]:
        return sorted(self.group.students.only("given_name", "family_name", "username"), key=by_name)

    @cached_property
    def scale(self) -> Scale:
        return scale_of(self.group)

    @property
    def graded(self) -> list[Column]:
        return [column for column in self._columns if column.assignment.graded]

    @property
    def practice(self) -> list[Column]:
        return [column for column in self._columns if not column.assignment.graded]

    @cached_property
    def totals(self) -> list[Figure]:
        """In the students' order. One assignment is its own total, so it gets none."""
        if len(self.graded) < 2:
            return []
        return [overall(own, self.scale) for own in zip(*(column.figures for column in self.graded), strict=True)]

    @cached_property
    def _columns(self) -> list[Column]:
        allowances: dict[int, dict[int, Allowance]] = defaultdict(dict)
        for allowance in Allowance.objects.filter(assignment__in=self.shown):
            allowances[allowance.assignment_id][allowance.student_id] = allowance
        scores, ids = _scores(self.shown), [student.pk for student in self.students]
        return [column_of(one, ids, scores[one.scope], allowances[one.pk], self.scale) for one in self.shown]


def read_book(group: Group, assignments: Sequence[Assignment], chosen: Assignment | None = None) -> Book:
    book = Book(group, assignments, chosen)
    collect_due(book.shown)
    return book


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
