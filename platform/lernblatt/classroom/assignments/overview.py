"""A student's assignments with how far each has come, as far as the student may know."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.given import Given, has_same_answers, restricted, with_own_allowance
from lernblatt.classroom.assignments.models import Assignment, Role, assignment_id
from lernblatt.classroom.assignments.results import Result, result_of
from lernblatt.classroom.assignments.scheme import Scheme, scheme_of
from lessons.work.models import Work
from lessons.work.terms import Terms

NEVER = datetime.max.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Row:
    given: Given
    terms: Terms
    member: bool
    scheme: Scheme
    work: dict[str, Work]

    @property
    def assignment(self) -> Assignment:
        return self.given.assignment

    @property
    def url(self) -> str:
        return lesson_url(self.assignment)

    @property
    def tasks(self) -> list[str]:
        return [entry.task.id for entry in self.scheme.entries if entry.role == Role.REQUIRED]

    @property
    def finished(self) -> int:
        return sum(task in self.work and self.work[task].finished for task in self.tasks)

    @property
    def is_due(self) -> bool:
        unfinished = self.finished < len(self.tasks) or not (self.tasks or self.work)
        return self.member and self.given.opened and self.terms.open and unfinished and not self.given.excused

    @property
    def is_late(self) -> bool:
        return bool(self.is_due and self.terms.deadline and self.terms.deadline < timezone.now())

    @property
    def result(self) -> Result | None:
        if not self.terms.shows_verdicts:
            return None
        return result_of(self.scheme, self.assignment.points, self.work, excused=self.given.excused)


def lesson_url(assignment: Assignment) -> str:
    return f"{reverse('lessons:lesson', args=[assignment.lesson.slug])}?scope={assignment.scope}"


def overview_of(student: User) -> list[Row]:
    """The earliest deadline first. It includes work in groups that the student has left."""
    work: dict[int, dict[str, Work]] = defaultdict(dict)
    for row in Work.objects.filter(user=student).defer("draft", "parts", "hints", "revealed"):
        work[assignment_id(row.scope) or 0][row.block] = row
    groups = set(student.memberships.values_list("group", flat=True))
    found = Assignment.objects.filter(Q(group__in=groups) | Q(pk__in=list(work)) & ~Q(group__teachers=student))
    now = timezone.now()
    given = [Given.of(assignment, now) for assignment in with_own_allowance(found, student).select_related("lesson")]
    by_name = defaultdict(list)
    for entry in given:
        if entry.assignment.group_id in groups:
            by_name[entry.assignment.lesson.name].append(entry)
    rows = []
    for entry in given:
        assignment, lesson = entry.assignment, entry.assignment.lesson
        others = [other for other in by_name[lesson.name] if has_same_answers(other.assignment.lesson, lesson)]
        terms = restricted(entry.terms, others)
        rows.append(Row(entry, terms, assignment.group_id in groups, scheme_of(assignment), work[assignment.pk]))
    return sorted(rows, key=lambda row: (row.terms.deadline or NEVER, row.assignment.pk))
