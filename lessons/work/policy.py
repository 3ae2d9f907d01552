"""The one place where a site says who may do what with a lesson. LESSONS_POLICY names a subclass of Policy."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from lessons.catalog.models import Course, Lesson
from lessons.catalog.sheets import manuscript_sheet
from lessons.work.models import Work
from lessons.work.sitting import Sitting
from lessons.work.terms import PREVIEW, SELF_STUDY, Terms


class Policy:
    """Any logged-in user may practise, and staff are teachers."""

    # Whether the base template shows a visitor nothing that depends on more than address, language and preferences.
    visitors_share_pages = False

    def is_teacher(self, user: Any) -> bool:
        """Teachers read handbooks and courses that are shared with teachers."""
        return bool(getattr(user, "is_staff", False))

    def is_author(self, user: Any) -> bool:
        """Whether the user may start courses."""
        return self.is_teacher(user)

    def courses(self, user: Any) -> QuerySet[Course]:
        """What the start page lists."""
        return Course.objects.readable_by(user, teacher=self.is_teacher(user))

    def may_read(self, user: Any, lesson: Lesson) -> bool:
        course = lesson.course
        return course.audience == Course.Audience.PUBLIC or self.courses(user).filter(pk=course.pk).exists()

    def terms(self, user: Any, lesson: Lesson, scope: str | None) -> Terms | None:
        """A logged-in user's terms in this scope, or in the most fitting one for None. Returns None to refuse."""
        return Terms() if not scope and self.may_read(user, lesson) else None

    def may_read_handbook(self, user: Any, lesson: Lesson) -> bool:
        return self.is_teacher(user) and self.may_read(user, lesson)

    def assign_url(self, lesson: Lesson) -> str:
        """Where a teacher assigns the lesson, if the site has such a page."""
        return ""

    def start_notice(self, user: Any) -> str:
        """Safe HTML for the top of the start page."""
        return ""

    def sittings(self, lesson: Lesson) -> Iterator[Sitting]:
        """Everybody who has work on the lesson, in each scope, for regrading."""
        users = Work.objects.filter(lesson=lesson, scope=SELF_STUDY).values_list("user", flat=True).distinct()
        return (Sitting(user_id, lesson, lesson.sheet, Terms()) for user_id in users)


@cache
def _load(path: str) -> Policy:
    policy: Policy = import_string(path)()
    return policy


def get_policy() -> Policy:
    return _load(getattr(settings, "LESSONS_POLICY", "lessons.work.policy.Policy"))


def sitting_of(user: Any, lesson: Lesson, scope: str | None = None) -> Sitting | None:
    """None if the user may not see the lesson. Raises SourceError for the preview of a manuscript with mistakes."""
    if scope == PREVIEW:
        if not Course.objects.written_by(user).filter(pk=lesson.course_id).exists():
            return None
        return Sitting(user.pk, lesson, manuscript_sheet(lesson), Terms(scope=PREVIEW))
    if not lesson.digest:
        return None
    began = timezone.now()
    if user.is_authenticated:
        terms = get_policy().terms(user, lesson, scope)
    else:
        free = lesson.course.audience == Course.Audience.PUBLIC and lesson.sheet.about.public
        terms = Terms(open=False, shows_solutions=False) if free else None
    return Sitting(user.pk, lesson, lesson.sheet, terms, began) if terms else None
