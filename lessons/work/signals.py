from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.dispatch import Signal

# Receivers connect while Django starts, when the lesson format need not be loaded yet.
if TYPE_CHECKING:
    from lessons.work.sitting import Sitting

# Sent with `sittings`, inside the transaction that changed their points.
points_changed = Signal()


def announce(sittings: Sequence["Sitting"]) -> None:
    points_changed.send(None, sittings=sittings)
