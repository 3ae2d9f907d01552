from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.apps import AppConfig

if TYPE_CHECKING:
    from lessons.work.sitting import Sitting


class LtiConfig(AppConfig):
    name = "lernblatt.lti"

    def ready(self) -> None:
        from lessons.work.signals import points_changed

        points_changed.connect(pass_marks_on)


def pass_marks_on(sittings: Sequence["Sitting"], **_signal: Any) -> None:
    """Runs within every submission: one query for a graded assignment from a platform, and none for any other."""
    for scope in {sitting.terms.scope for sitting in sittings if sitting.terms.watched and sitting.terms.graded}:
        from lernblatt.lti.jobs import send_marks_soon  # On first use, like the views.

        send_marks_soon(scope)
