from datetime import timedelta
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.contrib.auth.signals import user_logged_in
from django.db import models
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.models import User


class GroupQuerySet(models.QuerySet["Group"]):
    def taught_by(self, user: User | AnonymousUser) -> "GroupQuerySet":
        return self.filter(teachers=user.pk) if user.is_authenticated else self.none()

    def active(self) -> "GroupQuerySet":
        return self.filter(archived=False)

    def idle_for_a_year(self) -> "GroupQuerySet":
        """Only students' logins count, since teachers keep logging in for their other groups."""
        a_year_ago = timezone.now() - timedelta(days=365)
        active = Membership.objects.filter(group=models.OuterRef("pk"), student__last_login__gt=a_year_ago)
        return self.filter(~models.Exists(active), created_at__lt=a_year_ago)

    def others_of(self, teacher: User, group: "Group") -> "GroupQuerySet":
        """Where this teacher can take a group's students or assignments."""
        return self.taught_by(teacher).active().exclude(pk=group.pk)


class Group(models.Model):
    name = models.CharField(_("Name of the group"), max_length=100)
    teachers = models.ManyToManyField(User, related_name="taught_groups")
    students = models.ManyToManyField(User, through="Membership", related_name="attended_groups")
    archived = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = GroupQuerySet.as_manager()

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name


class Membership(models.Model):
    """Work belongs to the student and not to this row, so it outlives a removal."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="memberships")
    student = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    # What the class list called the student, so that another system can match the rows of an export.
    external_login = models.CharField(max_length=254, blank=True)
    external_id = models.CharField(max_length=254, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "student"], name="one_membership")]

    @property
    def known_as(self) -> dict[str, str]:
        return {"external_login": self.external_login, "external_id": self.external_id}


class Origin(models.Model):
    """The group that created an account. Joining another group gives that one's teachers no power over the account."""

    student = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="origin")
    group = models.ForeignKey(Group, models.CASCADE, related_name="origins")
    # The membership's, kept while the student is away, so that a list finds the account again.
    external_login = models.CharField(max_length=254, blank=True)
    external_id = models.CharField(max_length=254, blank=True)


class JoinCode(models.Model):
    # Kept readable, as it is shown to the whole room for as long as it lasts.
    group = models.OneToOneField(Group, models.CASCADE, primary_key=True, related_name="join_code")
    code = models.CharField(max_length=20, unique=True)
    expires_at = models.DateTimeField()


@receiver(user_logged_in)
def note_teaching(request: HttpRequest, user: User, **_signal: Any) -> None:
    """Lets the navigation offer "Groups", without a query, to those who teach one but have no site-wide role."""
    if not user.is_teacher:
        request.session["teaches"] = user.taught_groups.exists()
