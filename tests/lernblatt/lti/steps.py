"""Setting up a course from a platform, and running its jobs without a worker."""

from datetime import timedelta

from django.test import Client
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from lernblatt.accounts.models import User
from lernblatt.lti.choices import Choice
from lernblatt.lti.models import Link, Platform, Score, ToolKey
from tests.lernblatt.lti.mock_platform import INSTRUCTOR, key_pair


def store_tool_key():
    """Quicker than letting every test make one."""
    private, public = key_pair("tool")
    ToolKey.objects.update_or_create(pk=1, defaults={"private": private, "public": public})


def signed_choice(platform, lesson, graded=True):
    return Choice(lesson, graded).signed(Platform.objects.get(issuer=platform.url))


def add_activity(platform, lesson, graded=True, **claims):
    """An instructor opens a new activity. Returns its link and the instructor's client."""
    client = Client()
    platform.launch(client, "tina", roles=[INSTRUCTOR], choice=signed_choice(platform, lesson, graded), **claims)
    return Link.objects.latest("pk"), client


def account(subject):
    return User.objects.get(identity__subject=subject)


def waiting_jobs():
    return DBTaskResult.objects.filter(status="READY")


def run_jobs():
    """Those that are due within the seconds in which submissions gather."""
    soon = timezone.now() + timedelta(seconds=2)
    for job in [job for job in waiting_jobs() if job.run_after <= soon or job.run_after.year == 9999]:
        if waiting_jobs().filter(pk=job.pk).delete()[0]:
            job.task.call(*job.args_kwargs["args"])


def after_the_wait():
    Score.objects.update(next_try=None)
    Platform.objects.update(quiet_until=None)
    waiting_jobs().update(run_after=timezone.now())
    run_jobs()
