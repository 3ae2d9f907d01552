"""Login slips. The database holds only a digest of each code.

The codes of one sheet derive from a random key that stands in the sheet's address. So its teacher can reload it, or
print it again after a paper jam, although neither the database nor the address alone gives a code away.
"""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from lernblatt.accounts.codes import digest, in_blocks, read_code, spell
from lernblatt.accounts.models import Slip, User
from lernblatt.accounts.ordering import by_name

CODE_LENGTH = 12
LIFETIME = timedelta(days=30)


@dataclass(frozen=True)
class PrintedSlip:
    user: User
    code: str
    expires_at: datetime


def issue_slips(users: Iterable[User]) -> str:
    """Gives each user a new slip, which voids their old one, and returns the key of the sheet."""
    key = secrets.token_urlsafe(16)
    expires_at = timezone.now() + LIFETIME
    Slip.objects.bulk_create(
        [Slip(user_id=user.pk, digest=digest(_code(key, user)), expires_at=expires_at) for user in users],
        update_conflicts=True,
        unique_fields=["user"],
        update_fields=["digest", "expires_at"],
    )
    return key


def slips_on_sheet(key: str, users: QuerySet[User]) -> list[PrintedSlip]:
    """Those of the sheet's slips that belong to one of `users` and still work."""
    slips = sorted(_valid().filter(user__in=users).select_related("user"), key=lambda slip: by_name(slip.user))
    return [
        PrintedSlip(slip.user, in_blocks(code, 4), slip.expires_at)
        for slip in slips
        if digest(code := _code(key, slip.user)) == slip.digest
    ]


def find_slip(typed: str) -> Slip | None:
    return _valid().select_related("user").filter(digest=digest(read_code(typed))).first()


def redeem_slip(slip: Slip, password: str) -> bool:
    """Sets the password, unless another request used or replaced the slip first."""
    user = slip.user
    user.set_password(password)  # slow, so it happens before the database is locked
    with transaction.atomic():
        used, _ = _valid().filter(digest=slip.digest).delete()
        if used:
            user.save_password()
    return bool(used)


def _valid() -> QuerySet[Slip]:
    return Slip.objects.filter(expires_at__gt=timezone.now())


def _code(key: str, user: User) -> str:
    drawn = salted_hmac("login slip", f"{key}:{user.pk}", algorithm="sha256").digest()
    return spell(int.from_bytes(drawn), CODE_LENGTH)
