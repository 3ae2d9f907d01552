from typing import Any

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.models import Group
from lernblatt.lti.origins import origin_of


class ToolKey(models.Model):
    """The one key pair with which the site signs what it tells platforms."""

    private = models.TextField()
    public = models.TextField()


class RegistrationLink(models.Model):
    """Lets its holder register one platform."""

    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class Platform(models.Model):
    """A Moodle, an ILIAS or the like, as the administrator registered it."""

    name = models.CharField(_("Name"), max_length=100)
    issuer = models.CharField(_("Platform ID (issuer)"), max_length=255)
    client_id = models.CharField(_("Client ID"), max_length=255)
    # One on each line.
    deployments = models.TextField(_("Deployment IDs"), blank=True)
    login_url = models.CharField(_("Authentication request URL"), max_length=500)
    token_url = models.CharField(_("Access token URL"), max_length=500)
    key_set_url = models.CharField(_("Public keyset URL"), max_length=500)
    token_audience = models.CharField(max_length=500, blank=True)

    # A copy of what `key_set_url` serves, which so comes with the row that a launch reads anyway.
    key_set = models.JSONField(default=dict)
    key_set_asked_at = models.DateTimeField(null=True)
    # From its last Retry-After.
    quiet_until = models.DateTimeField(null=True)

    class Meta:
        ordering = ["name", "pk"]
        constraints = [models.UniqueConstraint(fields=["issuer", "client_id"], name="one_registration")]

    def __str__(self) -> str:
        return self.name

    @property
    def origins(self) -> set[str]:
        """Where the platform lives: only these may frame the site, and only these are ever called."""
        return set(filter(None, map(origin_of, [self.issuer, self.login_url, self.token_url, self.key_set_url])))


class Identity(models.Model):
    """Who an account is to its platform. It outlives the registration, so registering again loses nobody."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="identity")
    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_identity")]


class Problem(models.TextChoices):
    """Why a call to a platform came to nothing."""

    UNREACHABLE = "unreachable", _("The platform did not answer.")
    BUSY = "busy", _("The platform is overloaded or out of order.")
    DENIED = "denied", _("The platform does not permit this. Its administrator can turn the service on for Lernblatt.")
    GONE = "gone", _("The platform no longer knows this course, activity or person.")
    NEWER = "newer", _("The platform already has a newer mark. Sending again replaces it.")
    REJECTED = "rejected", _("The platform rejected the request.")
    FOREIGN = "foreign", _("The platform named an address that is not among its registered ones.")
    GARBLED = "garbled", _("The platform’s answer could not be read.")
    NO_COLUMN = "no_column", _("The activity accepts no marks. Turn them on in the platform, and open it again.")
    TOO_MANY = "too_many", _("The course has more than 5,000 members.")


class Context(models.Model):
    """A course in a platform, and the group that stands for it here."""

    platform = models.ForeignKey(Platform, models.CASCADE, related_name="contexts")
    deployment = models.CharField(max_length=255)
    external_id = models.CharField(max_length=255)
    group = models.OneToOneField(Group, models.CASCADE, related_name="lti_context")

    members_url = models.TextField(blank=True)
    members_asked_at = models.DateTimeField(null=True)
    members_read_at = models.DateTimeField(null=True)
    members_problem = models.CharField(max_length=20, choices=Problem, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["platform", "deployment", "external_id"], name="one_context")]


class Link(models.Model):
    """An activity in a platform's course, and the assignment that it opens."""

    context = models.ForeignKey(Context, models.CASCADE, related_name="links")
    external_id = models.CharField(max_length=255)
    assignment = models.OneToOneField(Assignment, models.CASCADE, related_name="lti_link")
    # The signed choice that the activity carries, to notice when a teacher picks another lesson for it.
    choice = models.TextField(blank=True)
    # The launch's claim about the grade service.
    endpoint = models.JSONField(default=dict)

    # One job at a time sends a link's marks, and each turn has a later timestamp than the one before.
    busy_until = models.DateTimeField(null=True)
    stamp = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["context", "external_id"], name="one_link")]

    def __str__(self) -> str:
        return str(self.assignment)


class Score(models.Model):
    """The newest mark that the platform should have for a student, and whether it has arrived."""

    class State(models.TextChoices):
        PENDING = "pending"
        SENT = "sent"
        FAILED = "failed"

    link = models.ForeignKey(Link, models.CASCADE, related_name="scores")
    student = models.ForeignKey(User, models.CASCADE, related_name="lti_scores")
    # None takes an earlier mark away.
    points = models.DecimalField(max_digits=10, decimal_places=2, null=True)
    out_of = models.DecimalField(max_digits=10, decimal_places=2)
    awaits_review = models.BooleanField(default=False)

    state = models.CharField(max_length=10, choices=State, default=State.PENDING)
    attempts = models.PositiveSmallIntegerField(default=0)
    next_try = models.DateTimeField(null=True)
    problem = models.CharField(max_length=20, choices=Problem, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["link", "student"], name="one_score")]


@receiver(post_delete, sender=Link)
def unlink_assignment(instance: Link, **_signal: Any) -> None:
    Assignment.objects.filter(pk=instance.assignment_id).update(linked=False)
