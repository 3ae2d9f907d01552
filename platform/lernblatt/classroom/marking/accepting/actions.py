"""Adding an answer to the key of a teacher's own groups, and taking it out again.

Without `save`, both only tell what would change.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment, work_in
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.classroom.marking.accepting.effects import Effect, effects_of
from lernblatt.classroom.marking.models import Acceptance
from lernblatt.classroom.marking.questions import Question
from lessons.grading.text import canonical, clean
from lessons.work.regrading import regrade


def accept_answer(question: Question, answer: str, teacher: User, *, save: bool = True) -> list[Effect]:
    """Accepting an answer again records nothing."""
    item, answer = question.item, clean(answer)
    with _own_assignments(question, teacher, lock=save) as assignments:
        for assignment in assignments:
            known = assignment.accepted.get(item, [])
            if canonical(answer) in map(canonical, known):
                continue
            assignment.accepted[item] = [*known, answer]
            if save:
                assignment.acceptances.create(item=item, answer=answer, teacher=teacher)
                _store(assignment, gettext_noop("Accepted an answer"), question, teacher)
        return _regrade(assignments, question, save)


def withdraw_answer(question: Question, answer: str, teacher: User, *, save: bool = True) -> list[Effect]:
    """Also from later assignments that inherited it. Where another teacher accepted it separately, it stays."""
    item, form = question.item, canonical(answer)
    with _own_assignments(question, teacher, lock=save) as assignments:
        in_force = Acceptance.objects.filter(assignment__in=assignments, item=item, withdrawn_at=None)
        records = {record.assignment_id: record for record in in_force if canonical(record.answer) == form}
        here = records.get(question.assignment.pk)
        accepted_by = here.teacher_id if here else teacher.pk
        for assignment in assignments:
            known, record = assignment.accepted.get(item, []), records.get(assignment.pk)
            kept = [text for text in known if canonical(text) != form]
            if kept == known or (record and record.teacher_id != accepted_by):
                continue
            assignment.accepted = {name: texts for name, texts in (assignment.accepted | {item: kept}).items() if texts}
            if save:
                if record:
                    record.withdrawn_by, record.withdrawn_at = teacher, timezone.now()
                    record.save()
                _store(assignment, gettext_noop("Withdrew an accepted answer"), question, teacher)
        return _regrade(assignments, question, save)


@contextmanager
def _own_assignments(question: Question, teacher: User, *, lock: bool) -> Iterator[list[Assignment]]:
    """With the lock, two clicks or two teachers take turns. A preview takes none, or students' saves would wait."""
    own = Assignment.objects.taught_by(teacher).filter(lesson=question.assignment.lesson_id)
    own = own.select_related("group", "lesson").prefetch_related("allowances")
    if lock:
        with transaction.atomic():
            yield list(own.select_for_update(of=["self"]))
    else:
        yield list(own)


def _store(assignment: Assignment, action: str, question: Question, teacher: User) -> None:
    assignment.save(update_fields=["accepted"])
    log(action, by=teacher, group_id=assignment.group_id, detail=f"{assignment} · {question.label}")


def _regrade(assignments: Sequence[Assignment], question: Question, save: bool) -> list[Effect]:
    students = defaultdict(list)
    for scope, student in work_in(assignments).filter(block=question.task.id).values_list("scope", "user"):
        students[scope].append(student)
    sittings = [sitting for one in assignments for sitting in sittings_of(one, students[one.scope])]
    changes = regrade(sittings, [question.task.id], part=question.part, save=save)
    return effects_of(changes, assignments, question.part)
