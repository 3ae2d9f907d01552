from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.models import User
from lernblatt.classroom.groups.models import Group, Membership
from lessons.catalog.models import Lesson
from lessons.work.models import Work


class Role(models.TextChoices):
    REQUIRED = "required", _("Required")
    # Its points make up for lost ones, and do not raise the total.
    OPTIONAL = "optional", _("Optional")
    UNMARKED = "unmarked", _("Unmarked")


class Showing(models.TextChoices):
    AT_ONCE = "at_once", _("At once")
    AFTER_DEADLINE = "after_deadline", _("After the deadline")
    WHEN_RELEASED = "when_released", _("When I release them")


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def taught_by(self, user: User | AnonymousUser) -> "AssignmentQuerySet":
        return self.filter(group__teachers=user.pk) if user.is_authenticated else self.none()

    def given_to(self, student: User) -> "AssignmentQuerySet":
        return self.filter(group__memberships__student=student)


class Assignment(models.Model):
    """One lesson for one group. Assigning a course makes one for each of its lessons."""

    class Counts(models.TextChoices):
        BEST = "best", _("The best attempt")
        FIRST = "first", _("The first attempt")
        LAST = "last", _("The last attempt")

    group = models.ForeignKey(Group, models.CASCADE, related_name="assignments")
    lesson = models.ForeignKey(Lesson, models.PROTECT, related_name="assignments")
    created_at = models.DateTimeField(default=timezone.now)

    opens_at = models.DateTimeField(_("Opens"), null=True, blank=True)
    deadline = models.DateTimeField(_("Deadline"), null=True, blank=True)
    # What a late answer is worth. With 0, none is taken.
    late_percent = models.PositiveSmallIntegerField(default=0, validators=[MaxValueValidator(100)])
    attempts = models.PositiveSmallIntegerField(_("Attempts"), null=True, blank=True, validators=[MinValueValidator(1)])
    verdicts = models.CharField(_("Show verdicts"), max_length=20, choices=Showing, default=Showing.AT_ONCE)
    solutions = models.CharField(_("Show solutions"), max_length=20, choices=Showing, default=Showing.AT_ONCE)
    verdicts_released = models.BooleanField(default=False)
    solutions_released = models.BooleanField(default=False)

    graded = models.BooleanField(default=False)
    # What the whole is worth. Without it, the sum of the required blocks.
    points = models.DecimalField(
        _("Points"),
        max_digits=6,
        decimal_places=2,
        null=True,
        blank=True,
        validators=[MinValueValidator(Decimal("0.5"))],
    )
    counts = models.CharField(_("What counts"), max_length=5, choices=Counts, default=Counts.BEST)
    # "block" or "block/stage" -> Role, where the teacher chose one.
    roles = models.JSONField(default=dict)
    # "block/row/column" -> the answers that a teacher added to the key.
    accepted = models.JSONField(default=dict)

    # Opened from a learning platform, which gets its marks.
    linked = models.BooleanField(default=False)
    # The earliest deadline, the group's or one student's, whose drafts are still to be handed in.
    next_collection = models.DateTimeField(null=True, db_index=True)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.lesson)

    @property
    def kind(self) -> str:
        return gettext("Graded") if self.graded else gettext("Practice")

    @property
    def kind_and_day(self) -> str:
        """Tells the assignments apart where a group has a lesson several times."""
        day = date_format(timezone.localtime(self.opens_at or self.created_at), "SHORT_DATE_FORMAT")
        return f"{self.kind}, {day}"

    @property
    def scope(self) -> str:
        return f"a{self.pk}"

    @property
    def work(self) -> models.QuerySet[Work]:
        """Also that of former members, and of teachers who tried the assignment."""
        return Work.objects.filter(lesson=self.lesson_id, scope=self.scope)

    def has_opened(self, now: datetime) -> bool:
        return not self.opens_at or self.opens_at <= now

    def deadline_with(self, allowance: "Allowance | None") -> datetime | None:
        return allowance.extend(self.deadline) if allowance and self.deadline else self.deadline


def work_in(assignments: Sequence[Assignment]) -> models.QuerySet[Work]:
    """`Assignment.work` for several at once. The scopes alone would do, but the index starts with the lesson."""
    lessons, scopes = {one.lesson_id for one in assignments}, [one.scope for one in assignments]
    return Work.objects.filter(lesson__in=lessons, scope__in=scopes)


def members_work(group_id: int, assignments: Sequence[Assignment]) -> models.QuerySet[Work]:
    # With a join instead, SQLite reads each row of the assignment to find those of one block.
    return work_in(assignments).filter(user__in=Membership.objects.filter(group=group_id).values("student"))


def assignment_id(scope: str) -> int | None:
    return int(scope[1:]) if scope.startswith("a") and scope[1:].isdecimal() and len(scope) < 18 else None


class Allowance(models.Model):
    """What differs for one student. The reason is nobody's business, so there is no field for it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="allowances")
    student = models.ForeignKey(User, models.CASCADE, related_name="allowances")
    days = models.PositiveSmallIntegerField(_("More days"), default=0, validators=[MaxValueValidator(366)])
    minutes = models.PositiveSmallIntegerField(_("More minutes"), default=0, validators=[MaxValueValidator(1440)])
    attempts = models.PositiveSmallIntegerField(_("More attempts"), default=0, validators=[MaxValueValidator(99)])
    lenient_spelling = models.BooleanField(_("Spelling in terms does not count"), default=False)
    excused = models.BooleanField(_("Excused: the assignment does not count"), default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "student"], name="one_allowance")]

    def extend(self, deadline: datetime) -> datetime:
        # Days are added on the wall clock, so 18:00 stays 18:00 across a clock change. Minutes really pass.
        later = deadline.astimezone(timezone.get_default_timezone()) + timedelta(days=self.days)
        return later.astimezone(UTC) + timedelta(minutes=self.minutes)


@receiver(post_delete, sender=Assignment)
def delete_work(instance: Assignment, **_signal: Any) -> None:
    instance.work.delete()
