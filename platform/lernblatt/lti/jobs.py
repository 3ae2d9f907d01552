"""What the site tells and asks platforms in the background."""

from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone
from django_tasks import task
from django_tasks_db.models import DBTaskResult

from lernblatt.classroom.assignments.models import assignment_id
from lernblatt.lti.marks.delivery import deliver_marks
from lernblatt.lti.members import read_members
from lernblatt.lti.models import Context, Link
from lernblatt.lti.protocol.failures import MOST_ATTEMPTS, CallFailed

# A class's submissions within this time share one turn.
GATHERING = timedelta(seconds=2)
# Longer than any turn. After a crash, the link is free again this much later.
LEASE = timedelta(minutes=3)
MEMBERS_FRESH_FOR = timedelta(minutes=10)


def send_marks_soon(scope: str, at: datetime | None = None) -> None:
    send_marks.using(run_after=at or timezone.now() + GATHERING).enqueue(scope)


@task()
def send_marks(scope: str) -> None:
    # This turn reads the marks after this line, so it does the work of all that are waiting.
    DBTaskResult.objects.filter(status="READY", task_path=send_marks.module_path, args_kwargs__args__0=scope).delete()
    now, links = timezone.now(), Link.objects.filter(assignment=assignment_id(scope) or 0)
    if not links.filter(Q(busy_until=None) | Q(busy_until__lt=now)).update(busy_until=now + LEASE):
        if links.exists():
            send_marks_soon(scope)
        return
    try:
        link = links.select_related("context__platform", "assignment__group", "assignment__lesson").get()
        if again_at := deliver_marks(link):
            send_marks_soon(scope, again_at)
    finally:
        links.update(busy_until=None)


def fill_group_soon(context: Context, *, unless_fresh: bool = True) -> None:
    now, asked_at = timezone.now(), context.members_asked_at
    if not context.members_url or (unless_fresh and asked_at and now - asked_at < MEMBERS_FRESH_FOR):
        return
    if Context.objects.filter(pk=context.pk, members_asked_at=asked_at).update(members_asked_at=now):
        fill_group.enqueue(context.pk, now.isoformat())


@task()
def fill_group(context_id: int, asked_at: str, attempt: int = 1) -> None:
    """A later request takes over from this one and its retries."""
    contexts = Context.objects.filter(pk=context_id, members_asked_at=datetime.fromisoformat(asked_at))
    if not (context := contexts.select_related("platform", "group").first()):
        return
    if (quiet_until := context.platform.quiet_until) and quiet_until > timezone.now():
        fill_group.using(run_after=quiet_until).enqueue(context_id, asked_at, attempt)
        return
    try:
        read_members(context)
    except CallFailed as failure:
        failure.note(context.platform)
        contexts.update(members_problem=failure.problem)
        if failure.passing and attempt < MOST_ATTEMPTS:
            fill_group.using(run_after=failure.next_try(attempt)).enqueue(context_id, asked_at, attempt + 1)
    else:
        contexts.update(members_problem="", members_read_at=timezone.now())
