"""The answers that have been added to a group's keys."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.marking.models import Acceptance, fingerprint
from lernblatt.classroom.marking.questions import Question


@dataclass(frozen=True)
class Accepted:
    question: Question
    answer: str
    # None for an answer that came with the assignment, from an earlier one.
    record: Acceptance | None

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.answer)


def accepted_in(assignments: Sequence[Assignment]) -> Iterator[Accepted]:
    in_force = Acceptance.objects.filter(assignment__in=assignments, withdrawn_at=None).select_related("teacher")
    records = {(record.assignment_id, record.item, record.answer): record for record in in_force}
    for assignment in assignments:
        for item, answers in sorted(assignment.accepted.items()):
            block, _, part = item.partition("/")
            if (task := assignment.lesson.sheet.task(block)) and part in task.fields:
                question = Question(assignment, task, part)
                yield from (Accepted(question, text, records.get((assignment.pk, item, text))) for text in answers)
