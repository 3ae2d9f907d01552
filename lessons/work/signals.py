from collections.abc import Sequence

from django.dispatch import Signal

from lessons.work.sitting import Sitting

# Sent with `sittings`, inside the transaction that changed their points.
points_changed = Signal()


def announce(sittings: Sequence[Sitting]) -> None:
    points_changed.send(Sitting, sittings=sittings)
