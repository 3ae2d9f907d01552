from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse
from django.utils.translation import gettext as _

from lessons.authoring.archives import read_path
from lessons.authoring.authors import find_author
from lessons.authoring.importing import import_course
from lessons.authoring.publishing import check_proof, make_proof, publish
from lessons.authoring.refusal import Refusal
from lessons.catalog.models import Course, Lesson
from lessons.catalog.problems import located
from lessons.format.problems import Problem
from lessons.management.terminal import fail_for_problems, use_utf8


class Command(BaseCommand):
    help = "Imports a folder or zip as a private course, and prints its id."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, metavar="PATH", help="a folder or zip that holds course.md")
        parser.add_argument("--author", required=True, metavar="LOGIN", help="the teacher who owns the course")
        parser.add_argument("--into", metavar="COURSE", help="the id of this author's course to replace")
        parser.add_argument("--publish", action="store_true", help="publish each lesson that passes the checks")

    def handle(self, *args: Any, **options: Any) -> None:
        use_utf8()
        try:
            author = find_author(options["author"])
            into = _own_course(author, options["into"]) if options["into"] else None
            course = import_course(read_path(options["path"]), author, into)
            self.stdout.write(f"{course.slug}: {reverse('lessons:author-course', args=[course.slug])}")
            lessons = course.lessons.filter(retired=False) if options["publish"] else []
            faults = [fault for lesson in lessons for fault in _publish(lesson, author)]
        except (Refusal, OSError) as error:
            raise CommandError(error) from error
        if faults:
            self.stderr.write("\n".join(faults))
        fail_for_problems(len(faults))


def _own_course(author: Any, slug: str) -> Course:
    if course := Course.objects.written_by(author).filter(slug=slug).first():
        return course
    raise Refusal(_("This author has no course “%(id)s”.") % {"id": slug})


def _publish(lesson: Lesson, author: Any) -> list[str]:
    """Returns what keeps it from being published."""
    proof = make_proof(lesson)
    check_proof.call(proof.pk)
    proof.refresh_from_db()
    if not proof.problems:
        publish(proof, author)
    return located(f"{lesson.name}.md", (Problem(**problem) for problem in proof.problems))
