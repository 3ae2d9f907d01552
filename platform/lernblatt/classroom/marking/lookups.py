from django.http import Http404

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.lookups import taught_assignment
from lernblatt.classroom.marking.questions import Question


def taught_question(request: UserRequest, assignment_id: int, item: str) -> Question:
    assignment = taught_assignment(request, assignment_id)
    block, _, part = item.partition("/")
    task = assignment.lesson.sheet.task(block)
    if not task or part not in task.fields:
        raise Http404
    collect_due([assignment])
    return Question(assignment, task, part)
