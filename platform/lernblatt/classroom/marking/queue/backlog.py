"""The questions that have answers for a teacher to mark, or marks to look at again."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import Count

from lernblatt.classroom.assignments.models import Assignment, members_work
from lernblatt.classroom.marking.questions import Question
from lessons.work.models import Mark


@dataclass(frozen=True)
class Backlog:
    question: Question
    waiting: int
    marked: int


def backlog_of(group_id: int, assignments: Sequence[Assignment]) -> list[Backlog]:
    """In the order of the assignments and their lessons."""
    work = members_work(group_id, assignments)
    waiting: Counter[tuple[str, str, str]] = Counter()
    for scope, block, parts in work.filter(awaits_review=True).values_list("scope", "block", "parts"):
        for part, standing in parts.items():
            waiting[scope, block, part] += len(standing.get("awaiting", ()))
    with_marks = work.filter(marks__number__gt=Mark.WHOLE_PART)
    counted = with_marks.values_list("scope", "block", "marks__part").annotate(Count("pk"))
    marked = Counter({(scope, block, part): count for scope, block, part, count in counted})
    scopes = {scope for scope, _, _ in waiting + marked}
    return [
        Backlog(Question(assignment, task, part), waiting[key], marked[key])
        for assignment in assignments
        if assignment.scope in scopes
        for task in assignment.lesson.sheet.tasks
        for part in task.fields
        if waiting[key := (assignment.scope, task.id, part)] or marked[key]
    ]
