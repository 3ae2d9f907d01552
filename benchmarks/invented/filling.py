"""Fills a site: a class of 30 that has worked on seven lessons, a lecture of 300, and as many classes as are left."""

from collections.abc import Iterator
from random import Random
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import connection, transaction
from django.test import Client

from benchmarks.invented import long_lesson
from benchmarks.invented.drawn_lesson import draw_lesson
from benchmarks.invented.work import copy_work, drill, give_open_answers, work_through
from benchmarks.sites import PASSWORD
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.groups.enrolment import NewStudent, create_students
from lernblatt.classroom.groups.models import Group
from lernblatt.operations.database import migrate_database
from lessons.authoring.courses import copy_course
from lessons.catalog.bundled import load_bundled_courses
from lessons.catalog.models import Course, Lesson
from lessons.catalog.revisions import add_revision
from lessons.work.models import Attempt, Work
from tests.factories import AdministratorFactory, GroupFactory, TeacherFactory

CLASS, LECTURE, ORIGINALS = 30, 300, 4
FIRST, EXERCISES, LAB, LONG = "cloud-fehler", "cloud-fehler-aufgaben", "labor", "einmaleins"
# By their number of blocks.
DRAWN = {3: "kurz", 40: "lang"}


def enrol(group: Group, count: int, password_hash: str = "!") -> list[User]:
    names = [NewStudent(f"Kind{number}", f"Gruppe{group.pk}", password_hash=password_hash) for number in range(count)]
    return create_students(group, names)


def session_of(user: User) -> str:
    client = Client()
    client.force_login(user)
    return str(client.session.session_key)


def publish_own_lessons(chance: Random) -> list[Lesson]:
    course = Course.objects.create(slug="erfunden", title="Erfundenes", audience=Course.Audience.PUBLIC)
    sources = {LONG: long_lesson.SOURCE} | {slug: draw_lesson(chance, blocks) for blocks, slug in DRAWN.items()}
    for slug, source in sources.items():
        add_revision(course.lessons.create(slug=slug, name=slug), source, {})
    return list(course.lessons.order_by("pk"))


def fill(students: int, seed: int) -> dict[str, Any]:
    """Returns what the benchmarks need to know of the site."""
    chance = Random(seed)
    load_bundled_courses()
    teacher = TeacherFactory(username="lehrkraft", password=PASSWORD)
    TeacherFactory(username="kollegin")
    AdministratorFactory(username="verwaltung")
    first, *bundled = Course.objects.get(slug="wiederholen").lessons.order_by("position")
    long, *drawn = publish_own_lessons(chance)

    group, lecture = (GroupFactory(name=name, teachers=[teacher]) for name in ("Klasse", "Vorlesung"))
    members = enrol(group, CLASS, make_password(PASSWORD))
    originals = members[:ORIGINALS]
    practice = assign([first, *bundled, *drawn], [group], teacher)
    [test] = assign([long], [group], teacher, graded=True)
    for assignment in [*practice, test]:
        for student in originals:
            (drill if assignment is test else work_through)(chance, student, assignment)
        copy_work(originals, assignment, members[ORIGINALS:], assignment)
    with transaction.atomic():
        give_open_answers(members, practice[0])
        classes = [GroupFactory(teachers=[TeacherFactory()]) for _ in range((students - CLASS - LECTURE) // CLASS)]
        for other in [lecture, *classes]:
            joined = enrol(other, min(LECTURE, students - CLASS) if other is lecture else CLASS)
            copy_work(originals, test, joined, *assign([long], [other], teacher, graded=True))
            members += joined
        give_open_answers(members[CLASS : CLASS + LECTURE], *assign([first], [lecture], teacher, graded=True))
        Work.objects.update(writer="bench")
        sessions = [session_of(student) for student in members[:1000]]
    return {
        "seed": seed,
        "sessions": sessions,
        "logins": [student.username for student in members[:CLASS]],
        "teacher": session_of(teacher),
        "group": group.pk,
        "lecture": lecture.pk,
        "own_course": copy_course(first.course, teacher).slug,
        "students": len(members),
        "attempts": Attempt.objects.count(),
    }


def install(students: int, seed: int) -> Iterator[dict[str, Any]]:
    migrate_database()
    yield fill(students, seed)
    if connection.vendor == "postgresql":
        # On a site that grows by use, the database keeps its statistics up to date by itself.
        connection.cursor().execute("ANALYZE")
