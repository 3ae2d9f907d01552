"""A class in mid-lesson, so that each of a teacher's pages has something to show."""

from django.db import transaction

from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.assignments.models import Showing
from lernblatt.classroom.groups.teaching import create_group
from lernblatt.demo import graded, practice
from lernblatt.demo.people import create_class, create_teacher
from lernblatt.demo.programs import add_programs
from lessons.catalog.models import Lesson


@transaction.atomic
def invent_class() -> None:
    teacher = create_teacher()
    group = create_group("FI-A (erfundene Klasse)", by=teacher)
    create_group("FI-A, nächstes Schuljahr (erfunden)", by=teacher)
    students = create_class(group)
    lessons = {lesson.name: lesson for lesson in Lesson.objects.filter(course__bundled=True)}
    terms = {"deadline": graded.evening(-3), "late_percent": 50, "attempts": 3, "solutions": Showing.WHEN_RELEASED}
    [test] = assign([lessons[graded.LESSON]], [group], teacher, graded=True, created_at=graded.evening(-10), **terms)
    graded.sit_test(test, students, teacher)
    [lesson] = assign([lessons[practice.LESSON]], [group], teacher, created_at=graded.evening(-1))
    practice.work_in_class(lesson, students)
    add_programs.enqueue(test.pk, students)
