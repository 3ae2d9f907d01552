"""A reader's work as the database holds it. Most of it was rendered before, and then its JSON need not be read."""

from typing import Any, NamedTuple

from django.db.models import TextField
from django.db.models.functions import Cast
from pydantic_core import from_json

from lessons.prepared import Prepared
from lessons.work.models import Work
from lessons.work.sitting import Sitting, sittings_work


class StoredWork(NamedTuple):
    """All that a block's HTML shows of a Work, in the model's order, with JSON as text."""

    draft: str
    version: int
    hints: str
    revealed: str
    parts: str

    def read(self) -> Work:
        values = [from_json(value) if isinstance(value, str) else value for value in self]
        return Work.from_db(None, self._fields, values)


_rows: Prepared[tuple[Any, ...]] = Prepared(
    lambda: sittings_work().values_list(
        "block", *(name if name == "version" else Cast(name, TextField()) for name in StoredWork._fields)
    )
)


def stored_work(sitting: Sitting) -> dict[str, StoredWork]:
    """By block id."""
    rows = _rows(**sitting.key) if sitting.user_id else []
    return {row[0]: StoredWork._make(row[1:]) for row in rows}
