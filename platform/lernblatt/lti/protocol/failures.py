"""What to make of a call that failed, by the rules of the bundled course: retry only what may pass, and back off."""

import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

import requests
from django.db.models import Q
from django.utils import timezone
from pylti1p3.exception import LtiException, LtiServiceException
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from lernblatt.lti.models import Platform, Problem

MOST_ATTEMPTS = 12
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=10), timedelta(hours=1)
LONGEST_RETRY_AFTER = timedelta(days=1)

BY_STATUS = {401: Problem.DENIED, 403: Problem.DENIED, 404: Problem.GONE, 409: Problem.NEWER, 410: Problem.GONE}


@dataclass(eq=False)
class CallFailed(Exception):
    problem: Problem
    # From Retry-After.
    not_before: datetime | None = None

    @classmethod
    def of(cls, response: requests.Response) -> "CallFailed":
        status = response.status_code
        if status not in (408, 425, 429) and status < 500:
            return cls(BY_STATUS.get(status, Problem.REJECTED))
        with suppress(InvalidHeader, ValueError):
            reader = Retry(retry_after_max=int(LONGEST_RETRY_AFTER.total_seconds()))
            seconds = reader.parse_retry_after(response.headers.get("Retry-After", ""))
            return cls(Problem.BUSY, timezone.now() + timedelta(seconds=seconds))
        return cls(Problem.BUSY)

    @property
    def passing(self) -> bool:
        # A maintenance page in place of JSON is the usual garbled answer.
        return self.problem in (Problem.UNREACHABLE, Problem.BUSY, Problem.GARBLED)

    def next_try(self, attempts: int) -> datetime:
        """The jitter keeps all who were turned away together from coming back together."""
        backoff = min(FIRST_WAIT * (1 << attempts - 1), LONGEST_WAIT) * random.uniform(0.5, 1)
        if self.not_before:
            return max(self.not_before + timedelta(seconds=random.random()), timezone.now() + backoff / 10)
        return timezone.now() + backoff

    def note(self, platform: Platform) -> None:
        """Retry-After holds for every course of the platform."""
        if self.not_before:
            sooner = Q(quiet_until=None) | Q(quiet_until__lt=self.not_before)
            Platform.objects.filter(sooner, pk=platform.pk).update(quiet_until=self.not_before)


@contextmanager
def calling() -> Iterator[None]:
    """Turns all that the library raises about a platform's answer into CallFailed."""
    try:
        yield
    except LtiServiceException as error:
        raise (CallFailed(Problem.GARBLED) if error.response.ok else CallFailed.of(error.response)) from error
    except (LtiException, ValueError, LookupError, TypeError, AttributeError, AssertionError) as error:
        # The library takes the shape of every answer on trust.
        raise CallFailed(Problem.GARBLED) from error
    except requests.RequestException as error:
        raise CallFailed(Problem.UNREACHABLE) from error
