"""A few students work through the real actions; the others get copies of their rows."""

from collections.abc import Sequence
from itertools import cycle
from random import Random

from django.db import connection
from django.db.models import Model

from benchmarks.invented.answers import program_answer, table_answers
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Assignment
from lessons.format.blocks.base import CodeTask
from lessons.format.blocks.table import Table
from lessons.work.models import Attempt, Work
from lessons.work.policy import sitting_of
from tests.working import answer

# Lesson 1's table of open answers.
OPEN_TABLE = "begriffe"
WRONG_NUMBER = "199"


def work_through(chance: Random, student: User, assignment: Assignment) -> None:
    """One to three tries at each task."""
    lesson, scope = assignment.lesson, assignment.scope
    sitting = sitting_of(student, lesson, scope)
    assert sitting
    for task in [sitting.task(task.id) for task in lesson.sheet.tasks if task.id != OPEN_TABLE]:
        for tries_left in reversed(range(chance.randint(1, 3))):
            if isinstance(task, Table):
                answer(student, lesson, task.id, table_answers(chance, task), scope)
            elif isinstance(task, CodeTask):
                answer(student, lesson, task.id, program_answer(chance, task, right=not tries_left), scope)


def drill(chance: Random, student: User, assignment: Assignment) -> None:
    """Three or four tries at each number, most of them ending right."""
    for task in assignment.lesson.sheet.tasks:
        for tries in range(chance.choice([2, 2, 3])):
            wrong = {part: str(chance.randint(200, 205) + 10 * tries) for part in task.fields}
            answer(student, assignment.lesson, task.id, wrong, assignment.scope)
        last = {part: task.solution_of(part) if chance.random() < 0.8 else WRONG_NUMBER for part in task.fields}
        answer(student, assignment.lesson, task.id, last, assignment.scope)


def give_open_answers(students: Sequence[User], assignment: Assignment) -> None:
    """A third of them, the first included, write the same."""
    table = assignment.lesson.sheet.task(OPEN_TABLE)
    assert table
    for number, student in enumerate(students):
        text = f"Das liegt an Grund {number if number % 3 else 0}, meine ich."
        answer(student, assignment.lesson, OPEN_TABLE, dict.fromkeys(table.fields, text), assignment.scope)


def copy_work(originals: Sequence[User], source: Assignment, students: Sequence[User], target: Assignment) -> None:
    def columns(model: type[Model], *left_out: str) -> list[str]:
        return [f'"{field.column}"' for field in model._meta.concrete_fields if field.name not in ("id", *left_out)]

    work, attempt = columns(Work, "user", "scope"), columns(Attempt, "work")
    pairs = [(one.pk, target.scope, original.pk, source.scope) for one, original in zip(students, cycle(originals))]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO lessons_work (user_id, scope, {', '.join(work)}) SELECT %s, %s, {', '.join(work)} "
            "FROM lessons_work WHERE user_id = %s AND scope = %s",
            pairs,
        )
        cursor.executemany(
            f"INSERT INTO lessons_attempt (work_id, {', '.join(attempt)}) "
            f"SELECT copy.id, {', '.join(f'tried.{name}' for name in attempt)} FROM lessons_work copy "
            "JOIN lessons_work original ON original.lesson_id = copy.lesson_id AND original.block = copy.block "
            "JOIN lessons_attempt tried ON tried.work_id = original.id "
            "WHERE copy.user_id = %s AND copy.scope = %s AND original.user_id = %s AND original.scope = %s",
            pairs,
        )
