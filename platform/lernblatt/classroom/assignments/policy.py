"""The site's answer to the lessons app: assignments set the terms, and anything else is self-study."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.db.models import CharField, IntegerField, QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.given import Given, has_same_answers, restricted, with_own_allowance
from lernblatt.classroom.assignments.models import Assignment, assignment_id
from lernblatt.classroom.assignments.notices import explained
from lernblatt.classroom.assignments.overview import overview_of
from lernblatt.classroom.assignments.terms import sittings_of
from lessons.catalog.models import Lesson
from lessons.prepared import Prepared, Slot
from lessons.work.policy import Policy
from lessons.work.sitting import Sitting
from lessons.work.terms import Terms


class ClassroomPolicy(Policy):
    visitors_share_pages = True

    def is_teacher(self, user: Any) -> bool:
        return isinstance(user, User) and user.is_teacher

    def terms(self, user: User, lesson: Lesson, scope: str | None) -> Terms | None:
        given = _given(user, lesson)
        opened = [entry for entry in given if entry.opened and entry.assignment.lesson_id == lesson.pk]
        if scope is None:
            chosen = max(opened, key=lambda entry: (entry.terms.open, entry.assignment.pk), default=None)
        else:
            chosen = next((entry for entry in opened if entry.terms.scope == scope), None)
        if chosen:
            return explained(restricted(chosen.terms, given), chosen, opened)
        if scope:
            outside = _from_outside(user, lesson, scope)
            return outside and restricted(outside, given)
        return explained(restricted(Terms(), given), None, opened) if self.may_read(user, lesson) else None

    def may_read_handbook(self, user: Any, lesson: Lesson) -> bool:
        return (
            super().may_read_handbook(user, lesson) or Assignment.objects.taught_by(user).filter(lesson=lesson).exists()
        )

    def assign_url(self, lesson: Lesson) -> str:
        return f"{reverse('assignments:new')}?lesson={lesson.slug}"

    def start_notice(self, user: User) -> str:
        if user.is_teacher:
            return "" if user.taught_groups.exists() else render_to_string("lernblatt/assignments/first_steps.html")
        due = [row for row in overview_of(user) if row.is_due]
        return render_to_string("lernblatt/assignments/due_now.html", {"due": due}) if due else ""

    def sittings(self, lesson: Lesson) -> Iterator[Sitting]:
        yield from super().sittings(lesson)
        for assignment in lesson.assignments.select_related("group").prefetch_related("allowances"):
            yield from sittings_of(assignment)


def _given_query() -> QuerySet[Assignment]:
    student, name = Slot("student", IntegerField()), Slot("name", CharField())
    return with_own_allowance(
        Assignment.objects.filter(group__memberships__student=student, lesson__name=name), student
    )


_assignments_given = Prepared(_given_query)


def _given(user: User, lesson: Lesson) -> list[Given]:
    """Also the assignments of the lesson's copies, whose answers are the same."""
    given, now = [], timezone.now()
    for assignment in _assignments_given(student=user.pk, name=lesson.name):
        if assignment.lesson_id == lesson.pk:
            assignment.lesson = lesson
        if has_same_answers(assignment.lesson, lesson):
            given.append(Given.of(assignment, now))
    return given


def _from_outside(user: User, lesson: Lesson, scope: str) -> Terms | None:
    """A teacher tries the assignment as a student would. Somebody who has left the group can still read their work."""
    found = Assignment.objects.filter(pk=assignment_id(scope) or 0, lesson=lesson)
    assignment = with_own_allowance(found, user).first()
    if not assignment or assignment.scope != scope:
        return None
    given = Given.of(assignment, timezone.now())
    if found.filter(group__teachers=user).exists():
        return explained(given.terms, given, [], trial=True)
    if given.opened and assignment.work.filter(user=user).exists():
        return explained(replace(given.terms, open=False), given, [])
    return None
