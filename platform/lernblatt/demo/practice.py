"""The lesson that the invented class is in the middle of."""

from collections.abc import Sequence
from datetime import timedelta
from random import Random

from django.utils import timezone

from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.demo.acting import answer, guesses, tables_of, type_in
from lessons.format.blocks.table import Table
from lessons.work.sitting import Sitting

LESSON = "cloud-fehler"

# How many tables each student has behind them, and what they are doing at the next. The rest have not started.
PROGRESS = [
    *[(4, "")] * 4,
    *[(3, "trying")] * 5,
    *[(3, "stuck"), (2, "stuck"), (2, "stuck"), (1, "stuck")],
    *[(2, "trying"), (2, "trying"), (1, "trying"), (1, "trying")],
    *[(3, "typing"), (2, "typing"), (1, "typing"), (0, "typing")],
]
# Students take turns with these. Rules can judge some of them, and the others wait for the teacher.
EXAMPLES = {
    "drosselung/beispiel": ["Status 429", "Wie ein Türsteher, wenn der Club voll ist", "SlowDown bei S3"],
    "wiederholung/beispiel": ["Ich sende die Anfrage erneut", "Seite neu laden", "F5", "Es klingelt, bis wer öffnet"],
    "backoff/beispiel": ["1 s, 2 s, 4 s", "erst 2, dann 4, dann 8 Sekunden", "0,5 1 2 4", "1, 2, 4", "Geduld haben"],
    "jitter/beispiel": ["zufällig 0 bis 2 s warten", "Nicht alle gehen zugleich in die Pause", "random.random() * 4 s"],
}
# A fair answer that the key does not know, for the teacher to accept.
WORTH_ACCEPTING = {"drosselung/begriff": "Anfragebremse"}
WRONG_IN_A_ROW = {
    "term": ["Timeout", "Meldung", "Fehlercode"],
    "code": ["403", "500", "200"],
    "number": ["8", "3", "5"],
}


def work_in_class(assignment: Assignment, student_ids: Sequence[int]) -> None:
    sittings = sittings_of(assignment, student_ids)
    for number, (sitting, (done, doing)) in enumerate(zip(sittings, PROGRESS, strict=False)):
        dice, tables = Random(number), tables_of(sitting)
        for step, table in enumerate(tables[:done]):
            first = _first_try(table, number, dice)
            tries = [first, {part: table.solution_of(part) for part in first if part not in EXAMPLES}]
            _try(sitting, table, tries, minutes_ago=8 * (done - step) + number % 5)
        if doing:
            _be_busy(sitting, tables[done], doing, number, dice)


def _first_try(table: Table, number: int, dice: Random) -> dict[str, str]:
    examples = {part: texts[number % len(texts)] for part, texts in EXAMPLES.items() if part in table.blanks}
    fair = {part: text for part, text in WORTH_ACCEPTING.items() if part in table.blanks and number % 2 == 0}
    return guesses(table, 0.85, dice) | examples | fair


def _be_busy(sitting: Sitting, table: Table, doing: str, number: int, dice: Random) -> None:
    first = _first_try(table, number, dice)
    if doing == "typing":
        type_in(sitting, table, dict(list(first.items())[:2]), timezone.now())
    elif doing == "trying":
        _try(sitting, table, [first], minutes_ago=2)
    else:
        part, blank = list(table.blanks.items())[1]
        _try(sitting, table, [first | {part: text} for text in WRONG_IN_A_ROW[blank.key.kind]], minutes_ago=6)


def _try(sitting: Sitting, table: Table, tries: Sequence[dict[str, str]], minutes_ago: int) -> None:
    for minute, fields in enumerate(tries):
        answer(sitting, table, fields, timezone.now() - timedelta(minutes=minutes_ago - minute))
