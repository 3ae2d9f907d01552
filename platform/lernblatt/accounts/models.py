import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.sessions.base_session import AbstractBaseSession
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(username=User.normalize_username(username or ""))

    def teachers(self) -> models.QuerySet["User"]:
        return self.exclude(role=User.Role.STUDENT).order_by("family_name", "given_name")


class User(AbstractBaseUser):
    class Role(models.TextChoices):
        STUDENT = "student", _("Student")
        TEACHER = "teacher", _("Teacher")
        ADMINISTRATOR = "administrator", _("Administrator")

    username = models.CharField(_("Login name"), max_length=150, unique=True)
    given_name = models.CharField(_("Given name"), max_length=150)
    family_name = models.CharField(_("Family name"), max_length=150)
    role = models.CharField(max_length=20, choices=Role, default=Role.STUDENT)
    created_at = models.DateTimeField(default=timezone.now)
    wrong_passwords = models.PositiveIntegerField(default=0)
    paused_until = models.DateTimeField(null=True, blank=True)

    USERNAME_FIELD = "username"
    objects: ClassVar[UserManager] = UserManager()

    def __str__(self) -> str:
        return f"{self.given_name} {self.family_name}".strip()

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username = self.normalize_username(self.username)
        super().save(*args, **kwargs)

    @classmethod
    def normalize_username(cls, username: str) -> str:
        """Login names are kept in lower case, so that a phone's capital first letter does no harm."""
        return unicodedata.normalize("NFKC", username).strip().lower()

    def save_password(self) -> None:
        """Also ends any pause, which was for guesses at the old one."""
        self.wrong_passwords, self.paused_until = 0, None
        self.save(update_fields=["password", "wrong_passwords", "paused_until"])

    def has_usable_password(self) -> bool:
        return bool(self.password) and super().has_usable_password()

    @property
    def register_name(self) -> str:
        """As a class register has it."""
        return ", ".join(filter(None, [self.family_name, self.given_name])) or self.username

    @property
    def is_teacher(self) -> bool:
        """May create groups and accounts. Who teaches a given group is told by `Group.teachers` alone."""
        return self.role != self.Role.STUDENT

    @property
    def is_administrator(self) -> bool:
        return self.role == self.Role.ADMINISTRATOR


class Login(AbstractBaseSession):
    """A session that knows its user: both load in one query, and ending an account's logins is a delete."""

    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="logins")


class Slip(models.Model):
    """Lets its holder choose the account's password, once. A new slip replaces the old one."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="slip")
    digest = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()


class Invitation(models.Model):
    """Lets its holder create one account with this role."""

    digest = models.CharField(max_length=64, unique=True)
    role = models.CharField(max_length=20, choices=User.Role)
    expires_at = models.DateTimeField()


class LogEntry(models.Model):
    """Who did what to whom. People are referred to and never named, so erasing them empties the entry."""

    at = models.DateTimeField(default=timezone.now)
    action = models.CharField(max_length=100)
    actor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="logged_actions")
    subject = models.ForeignKey(User, models.SET_NULL, null=True, related_name="log_entries")
    # No foreign key: accounts know nothing of groups, and the entry about an erasure outlives its group.
    group_id = models.BigIntegerField(null=True, db_index=True)
    detail = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]

    @property
    def description(self) -> str:
        return gettext(self.action)
