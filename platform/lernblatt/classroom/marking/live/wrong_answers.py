"""The answers to each blank that were not right, the commonest first."""

from collections import defaultdict
from dataclasses import dataclass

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
    work_ids: set[int]


Blanks = list[tuple[Question, list[WrongAnswer]]]


def wrong_answers_to(question: Question) -> list[WrongAnswer]:
    return _gather(question.attempts).get(question.part, [])


def wrong_answers_in(assignment: Assignment, table: Table) -> Blanks:
    """The blank with the commonest one comes first."""
    work = members_work(assignment.group_id, [assignment]).filter(block=table.id)
    found = _gather(Attempt.objects.filter(work__in=work))
    blanks = [(Question(assignment, table, part), found[part]) for part in table.fields if part in found]
    return sorted(blanks, key=lambda blank: _commonest_first(blank[1][0]))


def _gather(attempts: QuerySet[Attempt]) -> dict[str, list[WrongAnswer]]:
    """By part."""
    rows = sorted(attempts.filter(verdict__in=NOT_RIGHT).values_list("pk", "work", "part", "answer", "verdict"))
    forms = {text: canonical(text) for text in {row[3] for row in rows}}
    found: dict[str, dict[str, WrongAnswer]] = defaultdict(dict)
    for pk, work, part, text, verdict in rows:
        if known := found[part].get(forms[text]):
            known.work_ids.add(work)
        else:
            found[part][forms[text]] = WrongAnswer(pk, text, verdict, {work})
    return {part: sorted(answers.values(), key=_commonest_first) for part, answers in found.items()}


def _commonest_first(answer: WrongAnswer) -> int:
    return -len(answer.work_ids)
