"""A small school in which every address of the site has something to show, and something that could leak."""

from dataclasses import dataclass
from datetime import timedelta

from django.core import signing
from django.urls import URLResolver, get_resolver, reverse

from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.groups.joining import open_joining
from lernblatt.classroom.groups.models import Origin
from lernblatt.classroom.groups.sheets import issue_sheet
from lernblatt.lti.models import Context, Link, Platform
from lessons.authoring.courses import start_course
from lessons.catalog.files import store_files
from lessons.catalog.models import Manuscript, Proof
from lessons.catalog.revisions import add_revision
from lessons.work.models import Run
from tests.factories import AdministratorFactory, GroupFactory, StudentFactory, TeacherFactory
from tests.small_lesson import HALF_RIGHT_CODE, SMALL_LESSON
from tests.working import answer

STUDENT_S_WORDS = "Rüsselriese"
KEY = "Er trompetet laut."


@dataclass
class School:
    people: dict
    arguments: dict
    queries: dict

    def address(self, name, parameters):
        values = {
            parameter: self.arguments.get((name, parameter), self.arguments[parameter]) for parameter in parameters
        }
        return reverse(name, kwargs=values) + self.queries.get(name, "")


def all_urls(patterns=None, namespace="", parameters=()):
    """The name of every URL, with the names of its parameters."""
    found = {}
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        own = (*parameters, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            found |= all_urls(pattern.url_patterns, f"{pattern.namespace}:" if pattern.namespace else namespace, own)
        else:
            found[f"{namespace}{pattern.name or pattern.pattern}"] = own
    return found


def build_school():
    teacher, colleague, outsider = TeacherFactory.create_batch(3)
    student, classmate, former = StudentFactory.create_batch(3)
    group = GroupFactory(teachers=[teacher, colleague], students=[student, classmate])
    GroupFactory(teachers=[outsider])
    Origin.objects.create(student=former, group=group)
    join_code = open_joining(group, timedelta(hours=1))

    course = start_course(teacher, "Tiere")
    lesson = course.lessons.create(slug="elefanten", name="elefanten")
    source = f"---\ntitle: Elefanten\n---\n{SMALL_LESSON}"
    Manuscript.objects.create(lesson=lesson, source=source)
    add_revision(lesson, source, {})
    proof = Proof.objects.create(lesson=lesson, source=source)

    (assignment,) = assign([lesson], [group], teacher, graded=True, solutions="when_released")
    work = answer(
        student, lesson, "tiere", {"elefant/name": STUDENT_S_WORDS, "elefant/satz": f"Ein {STUDENT_S_WORDS}."}
    )
    answer(student, lesson, "doppelt", f"# {STUDENT_S_WORDS}\n{HALF_RIGHT_CODE}")
    run = Run.objects.create(user=student, owner=str(student.pk), request={"code": STUDENT_S_WORDS})

    platform = Platform.objects.create(name="Moodle", issuer="https://moodle.invalid", client_id="1")
    context = Context.objects.create(platform=platform, deployment="1", external_id="1", group=group)
    Link.objects.create(context=context, external_id="1", assignment=assignment)

    courses_own = ("course", "copy", "settings", "add-author", "remove-author", "delete", "files", "remove-file")
    arguments = {
        "slug": lesson.slug,
        "block_id": "doppelt",
        "item": "tiere/elefant/satz",
        "run_id": run.pk,
        "number": 1,
        "proof_id": proof.pk,
        "digest": store_files({"bild.svg": b"<svg/>"})["bild.svg"],
        "suffix": "svg",
        "group_id": group.pk,
        "assignment_id": assignment.pk,
        "attempt_id": work.attempts.get(part="elefant/name").pk,
        "platform_id": platform.pk,
        "student_id": student.pk,
        "user_id": student.pk,
        "teacher_id": colleague.pk,
        "kind": "privacy",
        "name": "calm",
        "language": "de",
        "secret": "guessed",
        ("gradebook:export", "kind"): "answers-csv",
        ("groups:take-back", "student_id"): former.pk,
        ("accounts:role", "user_id"): outsider.pk,
        ("marking:wrong-answers", "item"): "tiere/elefant/name",
        **{(f"lessons:author-{name}", "slug"): course.slug for name in (*courses_own, "export", "import-into")},
    }
    sheet = "?" + issue_sheet(group, [student]).partition("?")[2]
    people = {
        "visitor": None,
        "student": student,
        "classmate": classmate,
        "teacher": teacher,
        "co-teacher": colleague,
        "other teacher": outsider,
        "administrator": AdministratorFactory(),
    }
    queries = {"groups:slips": sheet, "groups:slip": sheet, "groups:join": f"?code={join_code.code}"}
    queries["lti:choose"] = f"?ticket={signing.dumps({}, salt=f'lti choosing {context.pk}')}"
    queries |= dict.fromkeys(["lessons:handbook", "lessons:solutions"], f"?scope={assignment.scope}")
    return School(people, arguments, queries)
