"""Courses, their lessons, and what was published of them."""

from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from lessons.format.sheet import Sheet


class CourseQuerySet(models.QuerySet["Course"]):
    def written_by(self, user: Any) -> "CourseQuerySet":
        return self.filter(authors=user.pk) if user.pk else self.none()

    def readable_by(self, user: Any, *, teacher: bool) -> "CourseQuerySet":
        shared = [Course.Audience.PUBLIC, *([Course.Audience.TEACHERS] if teacher else [])]
        return self.filter(models.Q(audience__in=shared) | models.Q(pk__in=Course.objects.written_by(user)))


class Course(models.Model):
    class Audience(models.TextChoices):
        AUTHORS = "authors", _("Only its authors")
        TEACHERS = "teachers", _("This site's teachers")
        PUBLIC = "public", _("Everybody")

    slug = models.SlugField(max_length=80, unique=True)
    title = models.CharField(max_length=200)
    summary = models.TextField(blank=True)
    lang = models.CharField(max_length=12, default="de")
    audience = models.CharField(max_length=10, choices=Audience, default=Audience.AUTHORS)
    authors = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="written_courses", blank=True)
    # A bundled course comes with the program, and has no authors on the site.
    bundled = models.BooleanField(default=False)
    # The images and data as the authors have them now: name -> File.digest.
    files = models.JSONField(default=dict)
    # `course.md` and the lessons as they were imported, likewise. An export gives these bytes if nothing changed.
    originals = models.JSONField(default=dict)
    # For a course that `serve --watch` loads, a hash of its folder's path.
    watched = models.CharField(max_length=64, blank=True)

    objects = CourseQuerySet.as_manager()

    def __str__(self) -> str:
        return self.title

    @property
    def digests(self) -> set[str]:
        return {*self.files.values(), *self.originals.values()}


class File(models.Model):
    """Content under its SHA-256, so that revisions and copies share it and it never changes."""

    digest = models.CharField(max_length=64, primary_key=True)
    content = models.BinaryField()


class Lesson(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="lessons")
    # The address, unique on the site. It differs from `name`, the id within the course's folder, in a copy.
    slug = models.SlugField(max_length=80, unique=True)
    name = models.SlugField(max_length=60)
    position = models.PositiveIntegerField(default=0)
    # Removed from the course's lists. It keeps its address, since students' work refers to it.
    retired = models.BooleanField(default=False)
    # Both from the published revision, and empty until there is one.
    title = models.CharField(max_length=200, blank=True)
    digest = models.CharField(max_length=64, blank=True)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["course", "name"], name="one_lesson_per_name")]

    def __str__(self) -> str:
        return self.title or self.name

    @property
    def sheet(self) -> "Sheet":
        from lessons.catalog.sheets import published_sheet

        return published_sheet(self.digest)


class Revision(models.Model):
    """A published state of a lesson. It is never changed."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    source = models.TextField()
    files = models.JSONField(default=dict)
    # Of source and files. Attempts and caches name a revision by it.
    digest = models.CharField(max_length=64, db_index=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="lesson_revisions")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["lesson", "number"], name="one_revision_per_number")]


class Manuscript(models.Model):
    """A lesson's source as its authors have it now, published or not."""

    lesson = models.OneToOneField(Lesson, models.CASCADE, primary_key=True, related_name="manuscript")
    source = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0)
    # The tab that saved last, and its count of saves. A tab whose reply got lost must not clash with itself.
    writer = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)


class Proof(models.Model):
    """A manuscript on its way to being published: what the checks found, and what it does to existing work."""

    class State(models.TextChoices):
        CHECKING = "checking"
        CHECKED = "checked"
        FAILED = "failed"

    lesson = models.OneToOneField(Lesson, models.CASCADE, related_name="proof")
    # Of the manuscript, the course's files and the published revision. Once that differs, the proof is out of date.
    basis = models.CharField(max_length=64)
    # The manuscript, with its missing ids added once it is checked.
    source = models.TextField()
    files = models.JSONField(default=dict)
    state = models.CharField(max_length=8, choices=State, default=State.CHECKING)
    problems = models.JSONField(default=list)
    effects = models.JSONField(default=list)


class Recount(models.Model):
    """How far the job has come that fits a lesson's stored work to a new revision."""

    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="recounts")
    # The blocks whose attempts are graded again. All others are only counted again.
    regraded = models.JSONField(default=list)
    # The last sitting that is done, as [scope, user].
    reached = models.JSONField(default=list)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    changed_verdicts = models.PositiveIntegerField(default=0)
    finished = models.BooleanField(default=False)
    failed = models.BooleanField(default=False)
