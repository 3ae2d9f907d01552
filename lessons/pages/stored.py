"""A reader's work as the database holds it. Most of it was rendered before, and then its JSON need not be read."""

import json
from typing import Any, NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast

from lessons.prepared import Prepared
from lessons.work.models import Work
from lessons.work.sitting import Sitting, sittings_work

JSON_FIELDS = ("draft", "parts", "hints", "revealed")


class StoredWork(NamedTuple):
    version: int
    texts: tuple[str, ...]

    def read(self) -> Work:
        fields = dict(zip(JSON_FIELDS, map(json.loads, self.texts), strict=True))
        return Work(version=self.version, **fields)


_rows: Prepared[tuple[Any, ...]] = Prepared(
    lambda: sittings_work().values_list("block", "version", *(Cast(name, TextField()) for name in JSON_FIELDS))
)


def stored_work(sitting: Sitting) -> dict[str, StoredWork]:
    """By block id."""
    rows = _rows(**sitting.key) if sitting.user_id else []
    return {row[0]: StoredWork(row[1], row[2:]) for row in rows}
