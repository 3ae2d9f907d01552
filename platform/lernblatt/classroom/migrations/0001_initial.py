from decimal import Decimal

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("lessons", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Group",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="Name of the group")),
                ("archived", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("teachers", models.ManyToManyField(related_name="taught_groups", to=settings.AUTH_USER_MODEL)),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("opens_at", models.DateTimeField(blank=True, null=True, verbose_name="Opens")),
                ("deadline", models.DateTimeField(blank=True, null=True, verbose_name="Deadline")),
                (
                    "late_percent",
                    models.PositiveSmallIntegerField(
                        default=0, validators=[django.core.validators.MaxValueValidator(100)]
                    ),
                ),
                (
                    "attempts",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(1)],
                        verbose_name="Attempts",
                    ),
                ),
                (
                    "verdicts",
                    models.CharField(
                        choices=[
                            ("at_once", "At once"),
                            ("after_deadline", "After the deadline"),
                            ("when_released", "When I release them"),
                        ],
                        default="at_once",
                        max_length=20,
                        verbose_name="Show verdicts",
                    ),
                ),
                (
                    "solutions",
                    models.CharField(
                        choices=[
                            ("at_once", "At once"),
                            ("after_deadline", "After the deadline"),
                            ("when_released", "When I release them"),
                        ],
                        default="at_once",
                        max_length=20,
                        verbose_name="Show solutions",
                    ),
                ),
                ("verdicts_released", models.BooleanField(default=False)),
                ("solutions_released", models.BooleanField(default=False)),
                ("graded", models.BooleanField(default=False)),
                (
                    "points",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        max_digits=6,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(Decimal("0.5"))],
                        verbose_name="Points",
                    ),
                ),
                (
                    "counts",
                    models.CharField(
                        choices=[
                            ("best", "The best attempt"),
                            ("first", "The first attempt"),
                            ("last", "The last attempt"),
                        ],
                        default="best",
                        max_length=5,
                        verbose_name="What counts",
                    ),
                ),
                ("roles", models.JSONField(default=dict)),
                ("accepted", models.JSONField(default=dict)),
                ("linked", models.BooleanField(default=False)),
                ("next_collection", models.DateTimeField(db_index=True, null=True)),
                (
                    "lesson",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="assignments", to="lessons.lesson"
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="assignments", to="classroom.group"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Acceptance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("item", models.CharField(max_length=200)),
                ("answer", models.TextField()),
                ("accepted_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("withdrawn_at", models.DateTimeField(null=True)),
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
                    "withdrawn_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="acceptances",
                        to="classroom.assignment",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Grading",
            fields=[
                (
                    "group",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="grading",
                        serialize=False,
                        to="classroom.group",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("ihk", "IHK scale (1 to 6)"),
                            ("fifteen", "15-point scale (15 to 0)"),
                            ("university", "University scale (1.0 to 5.0)"),
                            ("own", "My own scale"),
                        ],
                        default="ihk",
                        max_length=10,
                        verbose_name="Scale",
                    ),
                ),
                ("own", models.TextField(blank=True, max_length=2000, verbose_name="Own scale")),
            ],
        ),
        migrations.CreateModel(
            name="JoinCode",
            fields=[
                (
                    "group",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="join_code",
                        serialize=False,
                        to="classroom.group",
                    ),
                ),
                ("code", models.CharField(max_length=20, unique=True)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Membership",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("external_login", models.CharField(blank=True, max_length=254)),
                ("external_id", models.CharField(blank=True, max_length=254)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="memberships", to="classroom.group"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="memberships",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="group",
            name="students",
            field=models.ManyToManyField(
                related_name="attended_groups", through="classroom.Membership", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.CreateModel(
            name="Origin",
            fields=[
                (
                    "student",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="origin",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("external_login", models.CharField(blank=True, max_length=254)),
                ("external_id", models.CharField(blank=True, max_length=254)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="origins", to="classroom.group"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Allowance",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "days",
                    models.PositiveSmallIntegerField(
                        default=0, validators=[django.core.validators.MaxValueValidator(366)], verbose_name="More days"
                    ),
                ),
                (
                    "minutes",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(1440)],
                        verbose_name="More minutes",
                    ),
                ),
                (
                    "attempts",
                    models.PositiveSmallIntegerField(
                        default=0,
                        validators=[django.core.validators.MaxValueValidator(99)],
                        verbose_name="More attempts",
                    ),
                ),
                (
                    "lenient_spelling",
                    models.BooleanField(default=False, verbose_name="Spelling in terms does not count"),
                ),
                ("excused", models.BooleanField(default=False, verbose_name="Excused: the assignment does not count")),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="allowances",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="allowances",
                        to="classroom.assignment",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("assignment", "student"), name="one_allowance")],
            },
        ),
        migrations.AddConstraint(
            model_name="membership",
            constraint=models.UniqueConstraint(fields=("group", "student"), name="one_membership"),
        ),
    ]
