"""Names that can stand in an address or serve as an id."""

from collections.abc import Iterator
from itertools import count

from django.utils.text import slugify

from lessons.catalog.models import Course, Lesson

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})


def slug_from(title: str, otherwise: str, words: int = 6) -> str:
    slug = slugify(title[:200].lower().translate(_UMLAUTS))
    return "-".join(slug.split("-")[:words])[:50].strip("-_") or otherwise


def numbered(stem: str) -> Iterator[str]:
    """`stem`, `stem-2`, `stem-3` and so on."""
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))


def free_slug(model: type[Course] | type[Lesson], wanted: str) -> str:
    """An address that nobody has, so that a copy or an import never replaces another owner's work."""
    taken = set(model.objects.filter(slug__startswith=wanted).values_list("slug", flat=True))
    return next(slug for slug in numbered(wanted) if slug not in taken)
