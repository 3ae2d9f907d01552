"""A class at work on the small lesson."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from lernblatt.classroom.assignments.actions import assign
from tests.working import answer

NAME, LEGS, FLIES, SENTENCE = "elefant/name", "elefant/beine", "elefant/fliegt", "elefant/satz"
ALL_RIGHT = {NAME: "Elefant", LEGS: "4", FLIES: "Nein", SENTENCE: "Er trompetet laut."}

OWN_NUMBERS = """
:::{table} Quadrat
:id: quadrat

```{values}
import random
seite = random.randint(1000, 999999)
umfang = 4 * seite
```

| Seite | Umfang {#umfang number} | Weg {#weg open} |
|---|---|---|
| {{ seite }} {#a} | [[{{ umfang }}]] | [[Viermal {{ seite }}]] |
:::
"""


def assigned(lesson, group, **terms):
    return assign([lesson], [group], group.teachers.first(), **terms)[0]


def says(student, assignment, part, text, block="tiere"):
    """Hands in one blank, and returns the attempt."""
    work = answer(student, assignment.lesson, block, {part: text}, assignment.scope)
    return work.attempts.filter(part=part).latest("number")


def points_of(student, assignment, block="tiere"):
    return assignment.work.get(user=student, block=block).points


def queries_for(client, url):
    client.get(url)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)
