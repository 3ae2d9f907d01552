"""What students write, and what becomes of it."""

import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from lessons.catalog.models import Lesson

PENDING = "pending"


class Work(models.Model):
    """One student's work on one block in one scope: the draft, and where the attempts and marks leave it."""

    class Status(models.TextChoices):
        STARTED = "started"
        TRIED = "tried"
        DONE = "done"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="lesson_work", db_index=False)
    lesson = models.ForeignKey(Lesson, models.PROTECT, related_name="work", db_index=False)
    scope = models.CharField(max_length=40, blank=True)
    block = models.CharField(max_length=60)

    # Field name -> text. `version` grows with each save; `writer` and `sequence` name the tab's save that made it.
    draft = models.JSONField(default=dict)
    version = models.PositiveIntegerField(default=0)
    writer = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)
    saved_at = models.DateTimeField(default=timezone.now)

    # The numbers of the hints that were opened, and the parts whose solution was shown.
    hints = models.JSONField(default=list)
    revealed = models.JSONField(default=list)

    # The rest is derived from attempts and marks by lessons.work.standing, so that pages need not read those.
    parts = models.JSONField(default=dict)
    # None until something counts.
    points = models.DecimalField(max_digits=9, decimal_places=2, null=True)
    status = models.CharField(max_length=8, choices=Status, default=Status.STARTED)
    # Nothing is left to do, as far as the student may know.
    finished = models.BooleanField(default=False)
    # A teacher's mark or the verdict on code is still to come.
    awaits_review = models.BooleanField(default=False)
    # The most wrong attempts at any part that is still wrong.
    misses = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "lesson", "scope", "block"], name="one_work_per_block")]
        indexes = [models.Index(fields=["lesson", "scope"], name="work_by_scope")]

    @property
    def sitting_key(self) -> tuple[object, int, str]:
        return self.user_id, self.lesson_id, self.scope


class Attempt(models.Model):
    """An answer to one part. Only the outcome ever changes, and a Regrade keeps each earlier verdict."""

    work = models.ForeignKey(Work, models.CASCADE, related_name="attempts", db_index=False)
    part = models.CharField(max_length=130)
    # Counts from 1 within the part.
    number = models.PositiveIntegerField()
    answer = models.TextField()
    request = models.CharField(max_length=60)
    # Revision.digest, the student's own numbers in it, and the seed of the hidden tests.
    revision = models.CharField(max_length=64, blank=True)
    values = models.JSONField(default=dict)
    seed = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    after_solution = models.BooleanField(default=False)
    # A draft that the deadline handed in.
    automatic = models.BooleanField(default=False)
    # That deadline. If the student gets a later one, the attempt is given back.
    deadline = models.DateTimeField(null=True)
    # Sent back as unclear, at no cost. It can be that again when an accepted answer is withdrawn.
    asked_again = models.BooleanField(default=False)

    # A Verdict, or PENDING while code is being graded.
    verdict = models.CharField(max_length=8)
    # The Outcome's feedback, shares and details, as far as it has them.
    outcome = models.JSONField(default=dict)
    # While pending: when the process that is grading it last said so.
    alive_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "part", "number"], name="one_attempt_per_number")]
        indexes = [models.Index(fields=["created_at"], condition=models.Q(verdict=PENDING), name="pending_attempts")]


class Regrade(models.Model):
    attempt = models.ForeignKey(Attempt, models.CASCADE, related_name="regrades")
    before = models.CharField(max_length=8)
    shares_before = models.JSONField(default=dict)
    verdict = models.CharField(max_length=8)
    revision = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)


class Mark(models.Model):
    """A teacher's points for one attempt or, with number 0, for the part whatever its attempts."""

    WHOLE_PART = 0

    work = models.ForeignKey(Work, models.CASCADE, related_name="marks", db_index=False)
    part = models.CharField(max_length=130)
    number = models.PositiveIntegerField()
    points = models.DecimalField(max_digits=9, decimal_places=2)
    # The student reads it.
    comment = models.TextField(blank=True)
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    set_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "part", "number"], name="one_mark_per_attempt")]


class Run(models.Model):
    """A run that outlasted its request. The page asks for its result, from any node. It is deleted within the hour."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    # The account's id, or a hash of the visitor's cookie.
    owner = models.CharField(max_length=64, db_index=True)
    # What the page needs to run it again with one more input.
    request = models.JSONField(default=dict)
    result = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)
    # When the process that has the run last said so.
    alive_at = models.DateTimeField(default=timezone.now)
