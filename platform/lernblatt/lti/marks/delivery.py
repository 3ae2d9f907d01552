"""One turn at sending a link's marks. The caller holds the link's lease, and no transaction."""

import random
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from lernblatt.lti.marks.scores import update_scores
from lernblatt.lti.marks.service import send_scores
from lernblatt.lti.models import Link, Problem, Score
from lernblatt.lti.protocol.calls import Connector, PlatformSession
from lernblatt.lti.protocol.failures import MOST_ATTEMPTS, CallFailed

AT_ONCE = 6
# Other jobs wait for the same worker.
TURN = timedelta(seconds=10)
# Nothing announces that another assignment has stopped hiding the verdicts.
LOOK_AGAIN = timedelta(minutes=5)


def deliver_marks(link: Link) -> datetime | None:
    """Returns when to come back, if anything is left to do."""
    platform, now = link.context.platform, timezone.now()
    held_back = update_scores(link)
    pending = link.scores.filter(state=Score.State.PENDING)
    due = list(pending.filter(Q(next_try=None) | Q(next_try__lte=now)).select_related("student__identity"))
    earliest = max(now, platform.quiet_until or now)
    if due and earliest == now:
        with PlatformSession(platform.origins) as session:
            _send(Connector(platform, session), link, due, _next_stamp(link, now))
    times = [max(at or earliest, earliest) for at in pending.values_list("next_try", flat=True).distinct()]
    return min(times + [now + LOOK_AGAIN] * held_back, default=None)


def retry_failed(link: Link) -> None:
    link.scores.exclude(state=Score.State.SENT).update(state=Score.State.PENDING, attempts=0, next_try=None, problem="")


def _next_stamp(link: Link, now: datetime) -> datetime:
    """A platform keeps the score with the latest stamp, so a request that hung on its way cannot undo a later one."""
    # Moodle compares whole seconds, and another node's clock may be ahead of this one's.
    link.stamp = max(now, link.stamp + timedelta(seconds=1)) if link.stamp else now
    link.save(update_fields=["stamp"])
    return link.stamp


def _send(connector: Connector, link: Link, waiting: list[Score], stamp: datetime) -> None:
    # Shuffled, so that a few scores which the platform chokes on do not always come first and hold up the rest.
    random.shuffle(waiting)
    ends, delivered = timezone.now() + TURN, False
    while waiting and timezone.now() < ends:
        batch, rest = waiting[:AT_ONCE], waiting[AT_ONCE:]
        try:
            outcomes = send_scores(connector, link, batch, stamp)
        except CallFailed as failure:
            _record(link, waiting, failure)
            return
        failures = [outcome for outcome in outcomes if outcome]
        denied = [failure for failure in failures if failure.problem == Problem.DENIED]
        again = denied if denied and connector.drop_tokens() else []
        waiting = [score for score, outcome in zip(batch, outcomes, strict=True) if outcome in again] + rest
        with transaction.atomic():
            for outcome in set(outcomes) - set(again):
                _record(link, [score for score, own in zip(batch, outcomes, strict=True) if own is outcome], outcome)
        delivered = delivered or None in outcomes
        passing = [failure for failure in failures if failure.passing]
        told_to_wait = next((failure for failure in passing if failure.not_before), None)
        if told_to_wait or len(passing) == len(batch):
            # The others would fare no better. Unless the platform is taking some, this counts as their attempt too.
            _record(link, waiting, told_to_wait or passing[0], counts=not delivered)
            return


def _record(link: Link, scores: Sequence[Score], failure: CallFailed | None, *, counts: bool = True) -> None:
    if not failure:
        sent = Score.objects.filter(pk__in=[score.pk for score in scores])
        sent.update(state=Score.State.SENT, attempts=0, next_try=None, problem="")
        return
    failure.note(link.context.platform)
    for before in {score.attempts for score in scores}:
        attempts = before + counts
        again = failure.passing and attempts < MOST_ATTEMPTS
        Score.objects.filter(pk__in=[score.pk for score in scores if score.attempts == before]).update(
            state=Score.State.PENDING if again else Score.State.FAILED,
            attempts=attempts,
            next_try=failure.next_try(max(attempts, 1)) if again else None,
            problem=failure.problem,
        )
