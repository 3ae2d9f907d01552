"""Fills the site of LERNBLATT_DATA with invented classes. Prints, as JSON, what the benchmarks need to know of it.

A few students work through the real actions; the others get copies of their rows.
"""

# ruff: noqa: E402

import json
import os
import random
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "lernblatt.settings"
django.setup()

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.db.models import Model
from django.http import HttpResponseBase
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks import long_lesson
from benchmarks.sites import PASSWORD
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.enrolment import NewStudent, create_students
from lernblatt.classroom.groups.models import Group
from lernblatt.operations.database import migrate_database
from lessons.authoring.courses import copy_course
from lessons.catalog.bundled import load_bundled_courses
from lessons.catalog.models import Course, Lesson
from lessons.catalog.revisions import add_revision
from lessons.format.blocks.table import Table
from lessons.work.models import Attempt, Work
from tests.factories import GroupFactory
from tests.whole_site.access import ACCESS
from tests.whole_site.school import School, all_urls, build_school
from tests.working import answer

CLASS, LECTURE, ORIGINALS = 30, 300, 6
chance = random.Random(1)


def enrol(group: Group, count: int, password_hash: str = "!") -> list[User]:
    names = [NewStudent(f"Kind{number}", f"Gruppe{group.pk}", password_hash=password_hash) for number in range(count)]
    return create_students(group, names)


def work_through(student: User, assignment: Assignment) -> None:
    """Three or four tries at each blank, most of them ending right."""
    for task in assignment.lesson.sheet.tasks:
        assert isinstance(task, Table)
        for tries in range(chance.choice([2, 2, 3])):
            wrong = {part: str(chance.randint(200, 205) + 10 * tries) for part in task.fields}
            answer(student, assignment.lesson, task.id, wrong, assignment.scope)
        last = {part: task.solution_of(part) if chance.random() < 0.8 else "199" for part in task.fields}
        answer(student, assignment.lesson, task.id, last, assignment.scope)


def copy_work(originals: Sequence[User], source: Assignment, students: Sequence[User], target: Assignment) -> None:
    def columns(model: type[Model], *left_out: str) -> list[str]:
        return [f'"{field.column}"' for field in model._meta.concrete_fields if field.name not in ("id", *left_out)]

    work, attempt = columns(Work, "user", "scope"), columns(Attempt, "work")
    pairs = [(student.pk, target.scope, chance.choice(originals).pk, source.scope) for student in students]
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


def session_of(user: User | None) -> str:
    client = Client()
    if user:
        client.force_login(user)
    return str(client.session.session_key) if user else ""


def queries_of(request: Callable[[], HttpResponseBase]) -> int:
    """BEGIN and COMMIT count too."""
    with CaptureQueriesContext(connection) as queries:
        b"".join(request())
    return len(queries)


def submission_queries(student: User, lesson: Lesson) -> int:
    """For the first answer of somebody who has no draft yet, in the lesson's largest table."""
    client, task = Client(headers={"HX-Request": "true"}), max(lesson.sheet.tasks, key=lambda task: len(task.fields))
    client.force_login(student)
    form = {f"a.{part}": task.solution_of(part) for part in task.fields}
    Work.objects.filter(user=student, lesson=lesson, block=task.id).delete()
    return queries_of(partial(client.post, f"/lessons/{lesson.slug}/blocks/{task.id}/check/", form))


def pages_of(school: School) -> dict[str, dict[str, Any]]:
    """Every address that answers a GET, with who asks for it and how many queries it takes."""
    pages = {}
    for name, parameters in all_urls().items():
        who = next((who for who in ("student", "teacher", "administrator") if who in ACCESS[name]), None)
        if not who:
            continue
        client, address = Client(raise_request_exception=False), school.address(name, parameters)
        client.force_login(school.people[who])
        if client.get(address).status_code == 200:
            queries = queries_of(partial(client.get, address))
            pages[name] = {"path": address, "session": client.session.session_key, "queries": queries}
    return pages


def fill(students: int) -> dict[str, Any]:
    migrate_database()
    load_bundled_courses()
    school = build_school()
    teacher, group = school.people["teacher"], Group.objects.get(pk=school.arguments["group_id"])
    first = Lesson.objects.get(slug="cloud-fehler")
    long = Course.objects.create(slug="rechnen", title="Rechnen").lessons.create(slug="einmaleins", name="einmaleins")
    add_revision(long, long_lesson.SOURCE, {})

    members = [school.people["student"], *enrol(group, CLASS - 1, make_password(PASSWORD))]
    originals = members[:ORIGINALS]
    sources = [*assign([first], [group], teacher), *assign([long], [group], teacher, graded=True)]
    with transaction.atomic():
        for source in sources:
            for student in originals:
                work_through(student, source)
            copy_work(originals, source, members[ORIGINALS:], source)
        lecture = GroupFactory(teachers=[teacher])
        others = GroupFactory.create_batch(max(0, students - CLASS - LECTURE) // CLASS)
        for other in [lecture, *others]:
            joined = enrol(other, LECTURE if other is lecture else CLASS)
            copy_work(originals, sources[1], joined, *assign([long], [other], teacher, graded=True))
            members += joined
        Work.objects.update(writer="bench")
        sessions = [session_of(student) for student in members[:1000]]
    if connection.vendor == "postgresql":
        # On a site that grows by use, the database keeps its statistics up to date by itself.
        connection.cursor().execute("ANALYZE")
    del school.queries["lessons:handbook"], school.queries["lessons:solutions"]
    school.arguments |= {
        (f"lessons:{name}", "slug"): first.slug for name in ("lesson", "handbook", "worksheet", "copy", "solutions")
    }
    return {
        "sessions": sessions,
        "logins": [student.username for student in members[1:CLASS]],
        "teacher": session_of(teacher),
        "group": group.pk,
        "lecture": lecture.pk,
        "lecture_assignment": lecture.assignments.get().pk,
        "wrong_attempt": Attempt.objects.filter(work__in=lecture.assignments.get().work, answer="199")[0].pk,
        "own_lesson": copy_course(first.course, teacher).lessons.get(name=first.name).slug,
        "students": len(members),
        "attempts": Attempt.objects.count(),
        "submission_queries": submission_queries(members[CLASS - 1], first),
        "pages": pages_of(school),
    }


if __name__ == "__main__":
    json.dump(fill(int(sys.argv[1])), sys.stdout)
