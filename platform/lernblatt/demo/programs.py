"""The part of the demo that needs the sandbox, as a job, so that the first start does not wait for the build."""

from datetime import datetime, timedelta
from random import Random

from django.utils import timezone
from django_tasks import task

from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.assignments.models import Assignment, Showing
from lernblatt.classroom.assignments.terms import sittings_of
from lernblatt.demo import graded
from lernblatt.demo.acting import answer, guesses, type_in
from lessons import sandbox
from lessons.format.blocks.base import CODE, Task
from lessons.format.blocks.exercise import Exercise
from lessons.format.blocks.order import Order
from lessons.format.blocks.table import Table
from lessons.work.models import PENDING, Attempt
from lessons.work.pending import grade_now
from lessons.work.sitting import Sitting

HOMEWORK = "cloud-fehler-aufgaben"
# How many tasks of the homework the first students have tried.
HOMEWORK_PROGRESS = (6, 3, 2, 6, 1, 0, 2, 1)


@task()
def add_programs(test_id: int, student_ids: list[int]) -> None:
    """Goes on where it was interrupted, and leaves out whatever the visitor has deleted in the meantime."""
    sandbox.ensure_built()
    test = Assignment.objects.filter(pk=test_id).first()
    if not test:
        return
    members = set(test.group.students.values_list("pk", flat=True))
    places = {student: place for place, student in enumerate(student_ids) if student in members}
    for sitting in sittings_of(test, places):
        place = places[sitting.user_id]
        if place not in (graded.EXCUSED, graded.MISSING, graded.EXTENDED, graded.ZERO):
            _solve(sitting, sitting.sheet.tasks[0], place, graded.handed_in_at(test, place))
    yesterday = timezone.now() - timedelta(hours=20)
    progress = dict(zip(student_ids, HOMEWORK_PROGRESS, strict=False))
    for sitting in sittings_of(_homework(test), [student for student in progress if student in members]):
        tasks = [block for block in sitting.sheet.blocks_for(sitting.seed) if isinstance(block, Task)]
        done = progress[sitting.user_id]
        for step, block in enumerate(tasks[:done]):
            _solve(sitting, block, places[sitting.user_id], yesterday + timedelta(minutes=9 * step))
        for block in tasks[done : done + 1]:
            if isinstance(block, Exercise) and not isinstance(block, Order):
                type_in(sitting, block, {CODE: f"{block.starter}\n# Hier mache ich morgen weiter.\n"}, yesterday)


def _homework(test: Assignment) -> Assignment:
    """Its own numbers are drawn in the sandbox, so no page could list it earlier."""
    group, lesson = test.group, test.lesson.course.lessons.get(name=HOMEWORK)
    if homework := group.assignments.filter(lesson=lesson).first():
        return homework
    terms = {"created_at": graded.evening(-2), "deadline": graded.evening(6), "solutions": Showing.AFTER_DEADLINE}
    return assign([lesson], [group], group.teachers.all()[0], graded=True, **terms)[0]


def _solve(sitting: Sitting, block: Task, place: int, at: datetime) -> None:
    if not sitting.work.filter(block=block.id).exists():
        for minute, fields in enumerate(_tries(block, place)):
            answer(sitting, block, fields, at + timedelta(minutes=3 * minute))
            for attempt in Attempt.objects.filter(work__in=sitting.work.filter(block=block.id), verdict=PENDING):
                grade_now(sitting, block, attempt)


def _tries(block: Task, place: int) -> list[dict[str, str]]:
    dice, skill = Random(f"{block.id} {place}"), graded.skill_at(place)
    if isinstance(block, Table):
        return [guesses(block, skill, dice)]
    right = {CODE: block.solution_of(CODE)}
    if not isinstance(block, Exercise) or isinstance(block, Order):
        return [right]
    # An anticipated mistake repeats only the definitions that it changes.
    wrong = {CODE: f"{block.solution}\n\n{dice.choice(block.mistakes).code}"}
    return [wrong] if skill < 0.85 else [wrong, right] if skill == 0.9 else [right]
