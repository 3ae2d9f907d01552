"""The assignments that one student has, each with the terms that hold once all are taken together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from django.db.models import Expression, FilteredRelation, Q, QuerySet
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Allowance, Assignment
from lernblatt.classroom.assignments.terms import terms_of
from lessons.catalog.models import Lesson
from lessons.work.terms import SELF_STUDY, Terms


@dataclass(frozen=True)
class Given:
    assignment: Assignment
    allowance: Allowance | None
    terms: Terms
    opened: bool

    @classmethod
    def of(cls, assignment: Assignment, now: datetime, allowance: Allowance | None = None) -> "Given":
        """An assignment that was read `with_own_allowance` brings it along."""
        allowance = getattr(assignment, "own_allowance", allowance)
        return cls(assignment, allowance, terms_of(assignment, allowance, now), assignment.has_opened(now))

    @property
    def under_way(self) -> bool:
        """Graded work that can still be handed in on time, and that the teacher has not ended by a release."""
        terms = self.terms
        in_time = not terms.deadline or timezone.now() <= terms.deadline
        return self.opened and terms.graded and terms.open and in_time and not self.assignment.verdicts_released

    @property
    def excused(self) -> bool:
        return bool(self.allowance and self.allowance.excused)


def with_own_allowance(assignments: QuerySet[Assignment], student: User | Expression) -> QuerySet[Assignment]:
    own = FilteredRelation("allowances", condition=Q(allowances__student=student))
    # The stubs do not know that a FilteredRelation can be selected.
    return assignments.annotate(own_allowance=own).select_related("own_allowance", "group")  # type: ignore[misc]


def has_same_answers(one: Lesson, other: Lesson) -> bool:
    """True of a lesson and its copies."""
    if one.pk == other.pk:
        return True
    if one.name != other.name:
        return False
    first, second = ({(task.id, task.title) for task in lesson.sheet.tasks} for lesson in (one, other))
    return bool(first & second)


def restricted(terms: Terms, others: Sequence[Given]) -> Terms:
    """What one assignment of a lesson withholds must not be had by opening the lesson in another scope."""
    for other in others:
        if other.assignment.group.archived or other.terms.scope == terms.scope:
            continue
        # In graded work a solution costs the points, so it must not be free elsewhere.
        if not other.terms.shows_solutions or (other.terms.graded and other.terms.open):
            terms = replace(terms, shows_solutions=False)
        if other.opened and other.terms.open and not other.terms.shows_verdicts:
            terms = replace(terms, shows_verdicts=False)
        if other.under_way and terms.scope == SELF_STUDY:
            terms = replace(terms, open=False)
        elif other.under_way and not terms.graded:
            # Practice has a deadline of its own to meet, so it stays open, but gives no free tries.
            terms = replace(terms, shows_verdicts=False)
    return terms
