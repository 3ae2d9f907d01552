import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("classroom", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="RegistrationLink",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("expires_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="ToolKey",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("private", models.TextField()),
                ("public", models.TextField()),
            ],
        ),
        migrations.CreateModel(
            name="Context",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("deployment", models.CharField(max_length=255)),
                ("external_id", models.CharField(max_length=255)),
                ("members_url", models.TextField(blank=True)),
                ("members_asked_at", models.DateTimeField(null=True)),
                ("members_read_at", models.DateTimeField(null=True)),
                (
                    "members_problem",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("unreachable", "The platform did not answer."),
                            ("busy", "The platform is overloaded or out of order."),
                            (
                                "denied",
                                "The platform does not permit this. Its administrator can turn the service on for Lernblatt.",
                            ),
                            ("gone", "The platform no longer knows this course, activity or person."),
                            ("newer", "The platform already has a newer mark. Sending again replaces it."),
                            ("rejected", "The platform rejected the request."),
                            ("foreign", "The platform named an address that is not among its registered ones."),
                            ("garbled", "The platform’s answer could not be read."),
                            (
                                "no_column",
                                "The activity accepts no marks. Turn them on in the platform, and open it again.",
                            ),
                            ("too_many", "The course has more than 5,000 members."),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "group",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lti_context", to="classroom.group"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Identity",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="identity",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("issuer", models.CharField(max_length=255)),
                ("subject", models.CharField(max_length=255)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("issuer", "subject"), name="one_identity")],
            },
        ),
        migrations.CreateModel(
            name="Link",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("external_id", models.CharField(max_length=255)),
                ("choice", models.TextField(blank=True)),
                ("endpoint", models.JSONField(default=dict)),
                ("busy_until", models.DateTimeField(null=True)),
                ("stamp", models.DateTimeField(null=True)),
                (
                    "assignment",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="lti_link", to="classroom.assignment"
                    ),
                ),
                (
                    "context",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="links", to="lti.context"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Platform",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=100, verbose_name="Name")),
                ("issuer", models.CharField(max_length=255, verbose_name="Platform ID (issuer)")),
                ("client_id", models.CharField(max_length=255, verbose_name="Client ID")),
                ("deployments", models.TextField(blank=True, verbose_name="Deployment IDs")),
                ("login_url", models.CharField(max_length=500, verbose_name="Authentication request URL")),
                ("token_url", models.CharField(max_length=500, verbose_name="Access token URL")),
                ("key_set_url", models.CharField(max_length=500, verbose_name="Public keyset URL")),
                ("token_audience", models.CharField(blank=True, max_length=500)),
                ("key_set", models.JSONField(default=dict)),
                ("key_set_asked_at", models.DateTimeField(null=True)),
                ("quiet_until", models.DateTimeField(null=True)),
            ],
            options={
                "ordering": ["name", "pk"],
                "constraints": [models.UniqueConstraint(fields=("issuer", "client_id"), name="one_registration")],
            },
        ),
        migrations.AddField(
            model_name="context",
            name="platform",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="contexts", to="lti.platform"
            ),
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("points", models.DecimalField(decimal_places=2, max_digits=10, null=True)),
                ("out_of", models.DecimalField(decimal_places=2, max_digits=10)),
                ("awaits_review", models.BooleanField(default=False)),
                (
                    "state",
                    models.CharField(
                        choices=[("pending", "Pending"), ("sent", "Sent"), ("failed", "Failed")],
                        default="pending",
                        max_length=10,
                    ),
                ),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("next_try", models.DateTimeField(null=True)),
                (
                    "problem",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("unreachable", "The platform did not answer."),
                            ("busy", "The platform is overloaded or out of order."),
                            (
                                "denied",
                                "The platform does not permit this. Its administrator can turn the service on for Lernblatt.",
                            ),
                            ("gone", "The platform no longer knows this course, activity or person."),
                            ("newer", "The platform already has a newer mark. Sending again replaces it."),
                            ("rejected", "The platform rejected the request."),
                            ("foreign", "The platform named an address that is not among its registered ones."),
                            ("garbled", "The platform’s answer could not be read."),
                            (
                                "no_column",
                                "The activity accepts no marks. Turn them on in the platform, and open it again.",
                            ),
                            ("too_many", "The course has more than 5,000 members."),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "link",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="scores", to="lti.link"
                    ),
                ),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lti_scores",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="link",
            constraint=models.UniqueConstraint(fields=("context", "external_id"), name="one_link"),
        ),
        migrations.AddConstraint(
            model_name="context",
            constraint=models.UniqueConstraint(fields=("platform", "deployment", "external_id"), name="one_context"),
        ),
        migrations.AddConstraint(
            model_name="score",
            constraint=models.UniqueConstraint(fields=("link", "student"), name="one_score"),
        ),
    ]
