"""Whether a date is in the past, in whatever way a list writes it."""

import re
from datetime import date, timedelta

YEAR_FIRST = re.compile(r"(\d{4})[-/.]?(\d\d)[-/.]?(\d\d)")
YEAR_LAST = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b")
ENDS_IN_YEAR = re.compile(r"\b\d{4}\Z")
# A spreadsheet counts days from here, and shows the count once a cell has lost its format.
DAY_ZERO = date(1899, 12, 30)


def has_passed(text: str, today: date) -> bool | None:
    """None if that depends on how it is read. A dash or 00.00.0000 stands for no date."""
    if not re.search("[1-9]", text):
        return False
    answers = {day < (today.year, today.month, today.day) for day in _readings(text) if day[1] <= 12}
    return answers.pop() if len(answers) == 1 else None


def _readings(text: str) -> list[tuple[int, int, int]]:
    """Each as year, month and day."""
    if found := YEAR_FIRST.match(text):
        return [(int(found[1]), int(found[2]), int(found[3]))]
    if found := YEAR_LAST.match(text):
        first, second, year = int(found[1]), int(found[3]), int(f"20{found[4]}"[-4:])
        return [(year, second, first)] if found[2] == "." else [(year, second, first), (year, first, second)]
    if re.fullmatch(r"\d{5}", text):
        day = DAY_ZERO + timedelta(int(text))
        return [(day.year, day.month, day.day)]
    if found := ENDS_IN_YEAR.search(text):
        return [(int(found[0]), 1, 1), (int(found[0]), 12, 31)]
    return []
