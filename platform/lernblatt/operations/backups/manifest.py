from typing import Literal

from pydantic import BaseModel

from lernblatt.operations.backups.tables import Table
from lernblatt.operations.database import Migration

MANIFEST = "lernblatt.json"


class Manifest(BaseModel):
    """An archive is a zip file of this and one member for each table."""

    format: Literal[1] = 1
    migrations: set[Migration]
    secret: str


def member_name(table: Table) -> str:
    return f"{table._meta.label_lower}.jsonl"
