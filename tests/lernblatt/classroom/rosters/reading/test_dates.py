from datetime import date

import pytest

from lernblatt.classroom.rosters.reading.dates import has_passed

PAST = ["14.6.26", "01. 02. 2026", "2026-06-14 00:00:00", "2020/07/31", "20200731", "5/31/2026", "31 Jul 2020", "44043"]
NOT_PAST = ["", "-", "00.00.0000", "0000-00-00", "15.06.2026", "31/07/2026", "7/8/2026", "Juli 2027", "50000"]
UNCLEAR = ["1/12/2026", "Mai 2026", "2025/26", "31.07."]


@pytest.mark.parametrize(("texts", "answer"), [(PAST, True), (NOT_PAST, False), (UNCLEAR, None)])
def test_a_leaving_date_decides_only_if_every_reading_agrees(texts, answer):
    assert {text: has_passed(text, date(2026, 6, 15)) for text in texts} == dict.fromkeys(texts, answer)
