"""Slows down guessing by account, since a whole school shares one address.

Pauses are short and tries during a pause do not lengthen it, so a classmate's prank is over within a minute.
"""

import math
from datetime import timedelta

from django.db.models import Case, DateTimeField, F, Value, When
from django.utils import timezone

from lernblatt.accounts.models import User

# Wrong passwords in a row, and the seconds to wait after them.
PAUSES = {10: 60, 7: 20, 5: 5}


class Paused(Exception):
    def __init__(self, seconds: int) -> None:
        self.seconds = seconds


def try_password(user: User, password: str) -> bool:
    """Checks the password, or raises `Paused` without looking at it."""
    now = timezone.now()
    account = User.objects.filter(pk=user.pk)
    pause = Case(
        *(
            When(wrong_passwords__gte=wrong - 1, then=Value(now + timedelta(seconds=seconds)))
            for wrong, seconds in PAUSES.items()
        ),
        output_field=DateTimeField(),
    )
    # The try counts as wrong before it is checked, or many sent at once would all get through.
    if not account.exclude(paused_until__gt=now).update(wrong_passwords=F("wrong_passwords") + 1, paused_until=pause):
        until = account.values_list("paused_until", flat=True).first() or now
        raise Paused(max(1, math.ceil((until - now).total_seconds())))
    if not user.check_password(password):
        return False
    account.update(wrong_passwords=0, paused_until=None)
    return True
