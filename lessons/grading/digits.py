"""One number in digits, with a decimal comma or point and perhaps thousands separators."""

import re
from fractions import Fraction

NUMBER = r"[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?|(?:\d+(?:[.,]\d+)*|[.,]\d+)(?:[eE][-+]?\d+)?"
_LONGEST = 40


def is_ambiguous(number: str, lang: str) -> bool:
    """`1.000` is a thousand to a German reader, and one to a programmer."""
    grouping = "," if lang.startswith("en") else r"\."
    return re.fullmatch(rf"[1-9]\d{{0,2}}{grouping}\d{{3}}", number) is not None


def read_digits(number: str) -> Fraction | None:
    number = re.sub(r"[ ']", "", number)
    if len(number) > _LONGEST:
        return None
    if not re.fullmatch(r"\d*[.,]?\d+(?:[eE][-+]?\d{1,2})?", number):
        grouped = re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?", number)
        if not grouped:
            return None
        number = number.replace(grouped[1], "")
    return Fraction(number.replace(",", "."))
