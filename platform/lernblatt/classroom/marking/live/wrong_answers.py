"""The answers to each blank that were not right, the commonest first."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db.models import QuerySet

from lernblatt.classroom.assignments.models import Assignment, members_work
from lernblatt.classroom.marking.questions import Question
from lessons.format.blocks.table import Table
from lessons.grading.text import canonical
from lessons.grading.verdicts import Verdict
from lessons.work.models import Attempt

NOT_RIGHT = (Verdict.WRONG, Verdict.UNCLEAR, Verdict.REVIEW)


@dataclass(slots=True)
class WrongAnswer:
    # Of the earliest attempt that gave it.
    attempt_id: int
    text: str
    verdict: str
    # One for each student, however often they gave it.
    work_ids: set[int] = field(default_factory=set)

    @property
    def students(self) -> int:
        return len(self.work_ids)


Blanks = list[tuple[Question, list[WrongAnswer]]]


def wrong_answers_to(question: Question) -> list[WrongAnswer]:
    return _gather(question.attempts.filter(verdict__in=NOT_RIGHT)).get(question.part, [])


def wrong_answers_in(assignment: Assignment, table: Table) -> Blanks:
    work = members_work(assignment.group_id, [assignment]).filter(block=table.id)
    found = _gather(Attempt.objects.filter(work__in=work, verdict__in=NOT_RIGHT))
    parts = [part for part in table.fields if part in found]
    parts.sort(key=lambda part: -found[part][0].students)
    return [(Question(assignment, table, part), found[part]) for part in parts]


def _gather(attempts: QuerySet[Attempt]) -> dict[str, list[WrongAnswer]]:
    rows = sorted(attempts.values_list("pk", "work", "part", "answer", "verdict"))
    forms = {text: canonical(text) for text in {row[3] for row in rows}}
    found: dict[str, dict[str, WrongAnswer]] = defaultdict(dict)
    for pk, work, part, text, verdict in rows:
        answers, form = found[part], forms[text]
        if form not in answers:
            answers[form] = WrongAnswer(pk, text, verdict)
        answers[form].work_ids.add(work)
    return {part: sorted(answers.values(), key=lambda answer: -answer.students) for part, answers in found.items()}
