"""One change at a time to one piece of work."""

from collections.abc import Callable
from typing import TypeVar

from django.db import IntegrityError, transaction

from lessons.work.models import Work
from lessons.work.sitting import Sitting

T = TypeVar("T")


def with_work(sitting: Sitting, block_id: str, change: Callable[[Work], T]) -> T:
    """Calls `change` in a transaction with the locked row, or with a new one that `change` may save."""

    def attempt() -> T:
        with transaction.atomic():
            return change(sitting.lock_work(block_id))

    try:
        return attempt()
    except IntegrityError:
        # PostgreSQL cannot lock a row that is not there yet. Another request made it, and now it can.
        return attempt()
