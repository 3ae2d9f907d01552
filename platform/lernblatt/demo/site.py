"""The invented site of `serve --demo`."""

from django.db import transaction
from django.utils.translation import gettext as _

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.assignments.models import Showing
from lernblatt.demo import graded, practice
from lernblatt.demo.people import STUDENT_LOGIN, TEACHER_LOGIN, create_class, create_group, create_teacher, password_of
from lernblatt.demo.programs import add_programs
from lessons.catalog.models import Lesson


def fill_demo_site() -> list[tuple[str, str, str]]:
    """Invents a class on an empty site, and returns (label, login, password) for a teacher and a student."""
    if not User.objects.exists():
        _invent_class()
    labels = {TEACHER_LOGIN: _("Teacher"), STUDENT_LOGIN: _("Student")}
    users = User.objects.filter(username__in=labels).order_by("pk")
    return [(labels[user.username], user.username, _password_to_show(user)) for user in users]


def _password_to_show(user: User) -> str:
    password = password_of(user.username)
    return password if user.check_password(password) else _("(as you changed it)")


@transaction.atomic
def _invent_class() -> None:
    teacher = create_teacher()
    group = create_group("FI-A (erfundene Klasse)", teacher)
    create_group("FI-A, nächstes Schuljahr (erfunden)", teacher)
    students = create_class(group)
    lessons = {lesson.name: lesson for lesson in Lesson.objects.filter(course__bundled=True)}
    terms = {"deadline": graded.evening(-3), "late_percent": 50, "attempts": 3, "solutions": Showing.WHEN_RELEASED}
    [test] = assign([lessons[graded.LESSON]], [group], teacher, graded=True, **terms)
    graded.sit_test(test, students, teacher)
    [lesson] = assign([lessons[practice.LESSON]], [group], teacher)
    practice.work_in_class(lesson, students)
    add_programs.enqueue(test.pk, students)
