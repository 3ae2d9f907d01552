"""The start page's courses, with how far the reader has come in each lesson."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.utils.translation import get_language

from lessons.catalog.models import Course, Lesson
from lessons.format.sheet import About
from lessons.work.models import Work
from lessons.work.policy import get_policy
from lessons.work.terms import PREVIEW


@dataclass(frozen=True)
class Progress:
    lesson: Lesson
    about: About
    tasks: int
    finished: int
    started: bool

    @property
    def done(self) -> bool:
        return self.finished == self.tasks > 0


def courses_with_progress(user: Any) -> list[tuple[Course, list[Progress]]]:
    lessons = (
        Lesson.objects.filter(course__in=get_policy().courses(user), retired=False)
        .exclude(digest="")
        .select_related("course")
    )
    finished = _finished_blocks(user) if user.is_authenticated else {}
    courses = [
        (course, [_progress(lesson, finished.get(lesson.pk)) for lesson in group])
        for course, group in groupby(lessons.order_by("course", "position", "pk"), lambda lesson: lesson.course)
    ]
    # The first course is the one that the page suggests, so it should be one that the reader can read.
    return sorted(courses, key=lambda entry: entry[0].lang != get_language())


def next_step(courses: list[tuple[Course, list[Progress]]]) -> Progress | None:
    """The first lesson that is under way, or else the first that is not done."""
    to_do = [entry for _, entries in courses for entry in entries if not entry.done]
    return min(to_do, key=lambda entry: not (entry.started and entry.tasks), default=None)


def _finished_blocks(user: Any) -> dict[int, set[str]]:
    """By lesson, in the scope where the user last wrote."""
    work = Work.objects.filter(user=user).exclude(scope=PREVIEW).order_by("saved_at")
    by_scope: dict[tuple[int, str], set[str]] = defaultdict(set)
    latest = {}
    for lesson_id, scope, block, finished in work.values_list("lesson", "scope", "block", "finished"):
        latest[lesson_id] = by_scope[lesson_id, scope]
        if finished:
            latest[lesson_id].add(block)
    return latest


def _progress(lesson: Lesson, finished: set[str] | None) -> Progress:
    tasks = lesson.sheet.task_ids
    return Progress(lesson, lesson.sheet.about, len(tasks), len(tasks & (finished or set())), finished is not None)
