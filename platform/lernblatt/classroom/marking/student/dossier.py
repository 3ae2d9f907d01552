"""One student's work in a group's assignments, in a constant number of queries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.given import Given
from lernblatt.classroom.assignments.models import Assignment, work_in
from lernblatt.classroom.assignments.scheme import Entry, scheme_of
from lernblatt.classroom.marking.student.history import Record, histories_of, records_of
from lernblatt.classroom.marking.student.summaries import Summary
from lernblatt.classroom.marking.student.transcript import Transcript
from lessons.format.blocks.base import Block
from lessons.format.blocks.checklist import Checklist
from lessons.work.models import Work
from lessons.work.sitting import student_seed


@dataclass(frozen=True)
class Section:
    work: Work
    # None if a later revision removed it.
    block: Block | None
    # None unless it is a task.
    entry: Entry | None
    anchor: str
    rows: SafeString


def dossier_of(student: User, summaries: Sequence[Summary], way_back: str) -> list[tuple[Summary, list[Section]]]:
    records: dict[str, dict[str, Record]] = defaultdict(dict)
    for record in records_of(work_in([summary.assignment for summary in summaries]).filter(user=student)):
        records[record.work.scope][record.work.block] = record
    transcript = Transcript(way_back)
    return [(one, list(_sections(one.given, student, records[one.assignment.scope], transcript))) for one in summaries]


def anchor_of(assignment: Assignment, block_id: str) -> str:
    return f"{assignment.scope}-{block_id}"


def _sections(given: Given, student: User, records: dict[str, Record], transcript: Transcript) -> Iterator[Section]:
    assignment, lesson = given.assignment, given.assignment.lesson
    entries = {entry.task.id: entry for entry in scheme_of(assignment).entries}
    for block_id in dict.fromkeys([*(block.id for block in lesson.sheet.blocks), *records]):
        if block_id in entries or block_id in records:
            block = lesson.sheet.block(block_id, student_seed(student.pk, lesson.pk))
            record = records.get(block_id) or Record(Work(block=block_id))
            if not isinstance(block, Checklist) and (parts := histories_of(block, record, given.terms)):
                anchor = anchor_of(assignment, block_id)
                url = reverse("marking:override", args=[assignment.pk, student.pk, block_id])
                rows = mark_safe("".join(transcript.row(part, anchor, url) for part in parts))
                yield Section(record.work, block, entries.get(block_id), anchor, rows)
