import unicodedata

from lernblatt.accounts.models import User


def by_name(user: User) -> tuple[str, str, int]:
    """Sorts as a class register does. Databases disagree, and SQLite would put "Özdemir" and "van Dijk" after "Z"."""
    return _plain(user.family_name), _plain(user.given_name), user.pk


def _plain(name: str) -> str:
    if name.isascii():
        return name.lower()
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if not unicodedata.combining(c))
