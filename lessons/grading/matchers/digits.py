"""One number in digits, with a decimal comma or point and perhaps thousands separators."""

import re
from fractions import Fraction

NUMBER = r"[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|(?:\d+(?:[.,]\d+)*|[.,]\d+)(?:[eE][-+]?\d+)?"
_UNGROUPED = re.compile(r"\d*[.,]?\d+(?:[eE][-+]?\d{1,2})?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_LONGEST = 40


def is_ambiguous(number: str, lang: str) -> bool:
    """`1.000` is a thousand to a German reader, and one to a programmer."""
    grouping = "," if lang.startswith("en") else r"\."
    return re.fullmatch(rf"[1-9]\d{{0,2}}{grouping}\d{{3}}", number) is not None


def read_digits(number: str) -> Fraction | None:
    number = number.replace(" ", "").replace("'", "")
    if len(number) > _LONGEST:
        return None
    if not _UNGROUPED.fullmatch(number):
        if not (grouped := _GROUPED.fullmatch(number)):
            return None
        number = number.replace(grouped[1], "")
    return Fraction(number.replace(",", "."))
