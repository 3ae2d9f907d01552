"""Adding an answer to the key of a teacher's own groups, and taking it out again."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.marking.models import Acceptance
from lernblatt.classroom.marking.questions import Question
from lessons.grading.text import canonical, clean
from lessons.work.regrading import Change, regrade


@transaction.atomic
def accept_answer(question: Question, answer: str, teacher: User, *, save: bool = True) -> list[Change]:
    """Without `save` it only tells what would change. Accepting an answer again records nothing."""
    assignments, item, answer = _own_assignments(question, teacher), question.item, clean(answer)
    for assignment in assignments:
        known = assignment.accepted.get(item, [])
        if canonical(answer) not in map(canonical, known):
            assignment.accepted[item] = [*known, answer]
            if save:
                assignment.acceptances.create(item=item, answer=answer, teacher=teacher)
                _store(assignment, gettext_noop("Accepted an answer"), question, teacher)
    return _regrade(assignments, question, save)


@transaction.atomic
def withdraw_answer(question: Question, answer: str, teacher: User, *, save: bool = True) -> list[Change]:
    """Also from later assignments that inherited it. Where another teacher accepted it separately, it stays."""
    assignments, item, form = _own_assignments(question, teacher), question.item, canonical(answer)
    in_force = Acceptance.objects.filter(assignment__in=assignments, item=item, withdrawn_at=None)
    records = {record.assignment_id: record for record in in_force if canonical(record.answer) == form}
    here = records.get(question.assignment.pk)
    for assignment in assignments:
        known, record = assignment.accepted.get(item, []), records.get(assignment.pk)
        kept = [text for text in known if canonical(text) != form]
        if kept == known or (record and record.teacher_id != (here.teacher_id if here else teacher.pk)):
            continue
        assignment.accepted = {name: texts for name, texts in (assignment.accepted | {item: kept}).items() if texts}
        if save:
            if record:
                record.withdrawn_by, record.withdrawn_at = teacher, timezone.now()
                record.save()
            _store(assignment, gettext_noop("Withdrew an accepted answer"), question, teacher)
    return _regrade(assignments, question, save)


def _own_assignments(question: Question, teacher: User) -> list[Assignment]:
    """Locked, so that two clicks or two teachers take turns."""
    own = Assignment.objects.taught_by(teacher).filter(lesson=question.assignment.lesson_id)
    return list(own.select_related("group", "lesson").prefetch_related("allowances").select_for_update(of=["self"]))


def _store(assignment: Assignment, action: str, question: Question, teacher: User) -> None:
    assignment.save(update_fields=["accepted"])
    log(action, by=teacher, group_id=assignment.group_id, detail=f"{assignment} · {question.label}")


def _regrade(assignments: Sequence[Assignment], question: Question, save: bool) -> list[Change]:
    sittings = [sitting for assignment in assignments for sitting in sittings_of(assignment)]
    return regrade(sittings, [question.task.id], part=question.part, save=save)
