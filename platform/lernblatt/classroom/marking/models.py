import hashlib

from django.db import models
from django.utils import timezone

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment
from lessons.grading.text import canonical


class Acceptance(models.Model):
    """Who added an answer to an assignment's key, and who took it out again. The key itself is Assignment.accepted."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="acceptances")
    item = models.CharField(max_length=200)
    answer = models.TextField()
    teacher = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    accepted_at = models.DateTimeField(default=timezone.now)
    withdrawn_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    withdrawn_at = models.DateTimeField(null=True)


def fingerprint(answer: str) -> str:
    """Names an answer in an address, where its text would end up in a proxy's log."""
    return hashlib.sha256(canonical(answer).encode()).hexdigest()[:16]
