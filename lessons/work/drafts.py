"""Saving what is in a block's fields now, without ever overwriting newer text."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from lessons.work.models import Work

MAX_DRAFT_LENGTH = 1_000_000
DRAFT_FIELDS = ["draft", "version", "writer", "sequence", "saved_at"]


@dataclass(frozen=True)
class Edit:
    """Text from a page, with the version of the draft that the page last saw."""

    fields: Mapping[str, str]
    version: int
    # A tab numbers its saves, since its last one may be sent before the reply to the one before has come.
    writer: str = ""
    sequence: int = 0


class StaleDraft(Exception):
    """The draft was changed elsewhere since the page saw it. The student chooses between the versions."""

    def __init__(self, work: Work) -> None:
        self.work = work


class DraftTooLong(Exception):
    pass


def apply_edit(work: Work, edit: Edit, at: datetime) -> bool:
    """Returns False for a save that a later one from the same tab has overtaken."""
    same_tab = bool(edit.writer) and edit.writer == work.writer
    if same_tab and edit.sequence < work.sequence:
        return False
    changed = {name: text for name, text in edit.fields.items() if work.draft.get(name, "") != text}
    if changed and edit.version != work.version and not same_tab and work.version:
        raise StaleDraft(work)
    draft = work.draft | dict(edit.fields)
    if sum(len(name) + len(text) for name, text in draft.items()) > MAX_DRAFT_LENGTH:
        raise DraftTooLong
    if draft != work.draft:
        work.draft, work.version, work.saved_at = draft, work.version + 1, at
        work.writer, work.sequence = edit.writer, edit.sequence
    elif same_tab:
        work.sequence = edit.sequence
    return True
