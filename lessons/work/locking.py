"""One change at a time to one piece of work."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, TypeVar

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from lessons.prepared import insert_rows, update_rows
from lessons.work.models import Work
from lessons.work.sitting import Sitting

T = TypeVar("T")
BATCH = 500
# The fields that say whose work on what a row is.
PLACE = ("user", "lesson", "scope", "block")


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


def save_work(rows: Sequence[Work], fields: list[str]) -> None:
    """New rows are stored whole."""
    update_rows([work for work in rows if work.pk], fields)
    insert_rows([work for work in rows if not work.pk])


# Whoever locks many rows takes them batch by batch in the order below. Two orders would deadlock on PostgreSQL.


def in_batches(sittings: Sequence[Sitting], size: int = BATCH) -> Iterator[Sequence[Sitting]]:
    ordered = sorted(sittings, key=lambda sitting: sitting.user_id)
    return (ordered[start : start + size] for start in range(0, len(ordered), size))


def by_key(batch: Sequence[Sitting]) -> dict[tuple[Any, ...], Sitting]:
    """Finds the sitting of a row by `Work.sitting_key`."""
    return {tuple(sitting.key.values()): sitting for sitting in batch}


def work_around(batch: Sequence[Sitting], blocks: Collection[str] | None) -> QuerySet[Work]:
    """The work of these sittings, and what their students have in each other's lessons and scopes."""
    users, lessons, scopes = (set(values) for values in zip(*(sitting.key.values() for sitting in batch), strict=True))
    found = Work.objects.filter(user__in=users, lesson__in=lessons, scope__in=scopes).order_by("user_id", "pk")
    return found if blocks is None else found.filter(block__in=blocks)


def lock_all(sittings: Sequence[Sitting], blocks: Collection[str]) -> dict[tuple[Any, ...], int]:
    """The ids of the locked rows, by the sitting's key and the block."""
    ids: dict[tuple[Any, ...], int] = {}
    for batch in in_batches(sittings):
        rows = work_around(batch, blocks).select_for_update().values_list("pk", *PLACE)
        ids |= {tuple(key): pk for pk, *key in rows}
    return ids
