"""Login names that a student can remember and type on any keyboard: `lena.mueller`, `lena.mueller2`."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable

from django.db import IntegrityError, transaction

from lernblatt.accounts.models import User

# Letters that are written out in German, or that Unicode does not take apart into a base letter and an accent.
SPELLED_OUT = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss", "æ": "ae", "œ": "oe", "ø": "oe", "þ": "th"}
    | {"ı": "i", "ł": "l", "đ": "d", "ð": "d"}
)
LONGEST_PART = 20


def free_login_names(people: Iterable[tuple[str, str]]) -> list[str]:
    """A name for each (given name, family name) that no account has."""
    stems = [_stem(given, family) for given, family in people]
    accounts = User.objects.filter(username__startswith=stems[0]) if len(stems) == 1 else User.objects.all()
    taken = set(accounts.values_list("username", flat=True))
    tried: Counter[str] = Counter()
    names = []
    for stem in stems:
        name = stem
        while name in taken:
            tried[stem] += 1
            name = f"{stem}{tried[stem] + 1}"
        taken.add(name)
        names.append(name)
    return names


def create_accounts(users: list[User], tries: int = 10) -> list[User]:
    """Saves the users under free login names."""
    names = free_login_names((user.given_name, user.family_name) for user in users)
    for user, name in zip(users, names, strict=True):
        user.pk, user.username = None, name
    try:
        with transaction.atomic():
            return User.objects.bulk_create(users)
    except IntegrityError:
        # On PostgreSQL, another request can take a name between our looking and our saving.
        if tries == 1:
            raise
        return create_accounts(users, tries - 1)


def _stem(given: str, family: str) -> str:
    first_given = re.split(r"\s", given.strip())[0]
    return ".".join(filter(None, [_letters(first_given), _letters(family)])) or "konto"


def _letters(name: str) -> str:
    spelled = unicodedata.normalize("NFC", name).lower().translate(SPELLED_OUT)
    letters = re.sub(r"[^a-z-]", "", unicodedata.normalize("NFKD", spelled)).strip("-")
    return letters if len(letters) <= LONGEST_PART else letters.partition("-")[0][:LONGEST_PART]
