import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Attempt",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("part", models.CharField(max_length=130)),
                ("number", models.PositiveIntegerField()),
                ("answer", models.TextField()),
                ("request", models.CharField(max_length=60)),
                ("revision", models.CharField(blank=True, max_length=64)),
                ("values", models.JSONField(default=dict)),
                ("seed", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("after_solution", models.BooleanField(default=False)),
                ("automatic", models.BooleanField(default=False)),
                ("deadline", models.DateTimeField(null=True)),
                ("asked_again", models.BooleanField(default=False)),
                ("verdict", models.CharField(max_length=8)),
                ("outcome", models.JSONField(default=dict)),
                ("alive_at", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="File",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("content", models.BinaryField()),
            ],
        ),
        migrations.CreateModel(
            name="Lesson",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("name", models.SlugField(max_length=60)),
                ("position", models.PositiveIntegerField(default=0)),
                ("retired", models.BooleanField(default=False)),
                ("title", models.CharField(blank=True, max_length=200)),
                ("digest", models.CharField(blank=True, max_length=64)),
            ],
            options={
                "ordering": ["position", "pk"],
            },
        ),
        migrations.CreateModel(
            name="ReadingPreferences",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="reading_preferences",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("choices", models.JSONField(default=dict)),
            ],
        ),
        migrations.CreateModel(
            name="Course",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("slug", models.SlugField(max_length=80, unique=True)),
                ("title", models.CharField(max_length=200)),
                ("summary", models.TextField(blank=True)),
                ("lang", models.CharField(default="de", max_length=12)),
                (
                    "audience",
                    models.CharField(
                        choices=[
                            ("authors", "Only its authors"),
                            ("teachers", "This site's teachers"),
                            ("public", "Everybody"),
                        ],
                        default="authors",
                        max_length=10,
                    ),
                ),
                ("bundled", models.BooleanField(default=False)),
                ("files", models.JSONField(default=dict)),
                ("originals", models.JSONField(default=dict)),
                ("watched", models.CharField(blank=True, max_length=64)),
                (
                    "authors",
                    models.ManyToManyField(blank=True, related_name="written_courses", to=settings.AUTH_USER_MODEL),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Manuscript",
            fields=[
                (
                    "lesson",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="manuscript",
                        serialize=False,
                        to="lessons.lesson",
                    ),
                ),
                ("source", models.TextField(blank=True)),
                ("version", models.PositiveIntegerField(default=0)),
                ("writer", models.CharField(blank=True, max_length=40)),
                ("sequence", models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.AddField(
            model_name="lesson",
            name="course",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="lessons", to="lessons.course"
            ),
        ),
        migrations.CreateModel(
            name="Proof",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("basis", models.CharField(max_length=64)),
                ("source", models.TextField()),
                ("files", models.JSONField(default=dict)),
                (
                    "state",
                    models.CharField(
                        choices=[("checking", "Checking"), ("checked", "Checked"), ("failed", "Failed")],
                        default="checking",
                        max_length=8,
                    ),
                ),
                ("problems", models.JSONField(default=list)),
                ("effects", models.JSONField(default=list)),
                (
                    "lesson",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="proof", to="lessons.lesson"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Recount",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("regraded", models.JSONField(default=list)),
                ("reached", models.JSONField(default=list)),
                ("done", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveIntegerField(default=0)),
                ("changed_verdicts", models.PositiveIntegerField(default=0)),
                ("finished", models.BooleanField(default=False)),
                ("failed", models.BooleanField(default=False)),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="recounts", to="lessons.lesson"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Regrade",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("before", models.CharField(max_length=8)),
                ("shares_before", models.JSONField(default=dict)),
                ("verdict", models.CharField(max_length=8)),
                ("revision", models.CharField(max_length=64)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "attempt",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="regrades", to="lessons.attempt"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveIntegerField()),
                ("source", models.TextField()),
                ("files", models.JSONField(default=dict)),
                ("digest", models.CharField(db_index=True, max_length=64)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="lesson_revisions",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="revisions", to="lessons.lesson"
                    ),
                ),
            ],
            options={
                "ordering": ["-number"],
            },
        ),
        migrations.CreateModel(
            name="Run",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("owner", models.CharField(db_index=True, max_length=64)),
                ("request", models.JSONField(default=dict)),
                ("result", models.JSONField(null=True)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("alive_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "user",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Work",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("scope", models.CharField(blank=True, max_length=40)),
                ("block", models.CharField(max_length=60)),
                ("draft", models.JSONField(default=dict)),
                ("version", models.PositiveIntegerField(default=0)),
                ("writer", models.CharField(blank=True, max_length=40)),
                ("sequence", models.PositiveIntegerField(default=0)),
                ("saved_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("hints", models.JSONField(default=list)),
                ("revealed", models.JSONField(default=list)),
                ("parts", models.JSONField(default=dict)),
                ("points", models.DecimalField(decimal_places=2, max_digits=9, null=True)),
                (
                    "status",
                    models.CharField(
                        choices=[("started", "Started"), ("tried", "Tried"), ("done", "Done")],
                        default="started",
                        max_length=8,
                    ),
                ),
                ("finished", models.BooleanField(default=False)),
                ("awaits_review", models.BooleanField(default=False)),
                ("misses", models.PositiveIntegerField(default=0)),
                (
                    "lesson",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="work",
                        to="lessons.lesson",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lesson_work",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Mark",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("part", models.CharField(max_length=130)),
                ("number", models.PositiveIntegerField()),
                ("points", models.DecimalField(decimal_places=2, max_digits=9)),
                ("comment", models.TextField(blank=True)),
                ("set_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "teacher",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "work",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="marks",
                        to="lessons.work",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="attempt",
            name="work",
            field=models.ForeignKey(
                db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="attempts", to="lessons.work"
            ),
        ),
        migrations.AddConstraint(
            model_name="lesson",
            constraint=models.UniqueConstraint(fields=("course", "name"), name="one_lesson_per_name"),
        ),
        migrations.AddConstraint(
            model_name="revision",
            constraint=models.UniqueConstraint(fields=("lesson", "number"), name="one_revision_per_number"),
        ),
        migrations.AddIndex(
            model_name="work",
            index=models.Index(fields=["lesson", "scope"], name="work_by_scope"),
        ),
        migrations.AddConstraint(
            model_name="work",
            constraint=models.UniqueConstraint(fields=("user", "lesson", "scope", "block"), name="one_work_per_block"),
        ),
        migrations.AddConstraint(
            model_name="mark",
            constraint=models.UniqueConstraint(fields=("work", "part", "number"), name="one_mark_per_attempt"),
        ),
        migrations.AddIndex(
            model_name="attempt",
            index=models.Index(
                condition=models.Q(("verdict", "pending")), fields=["created_at"], name="pending_attempts"
            ),
        ),
        migrations.AddConstraint(
            model_name="attempt",
            constraint=models.UniqueConstraint(fields=("work", "part", "number"), name="one_attempt_per_number"),
        ),
    ]
