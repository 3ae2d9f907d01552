"""The filled site as the steps see it: its people and things, and spare ones for a step to use up."""

import html
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import count, cycle
from random import Random
from typing import Any, Self

from django.db import transaction
from django.db.models import Max
from django.urls import reverse

from benchmarks.client import Reply
from benchmarks.in_process import InProcess
from benchmarks.invented.filling import CLASS, FIRST, LECTURE, enrol, session_of
from benchmarks.invented.work import OPEN_TABLE, copy_work
from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.models import Group
from lernblatt.lti.models import Platform
from lernblatt.lti.people import admit
from lernblatt.lti.protocol.claims import Person
from lessons.catalog.models import Course, Lesson
from lessons.work.models import Work
from tests.factories import GroupFactory
from tests.lernblatt.lti.mock_platform import MockPlatform
from tests.lernblatt.lti.steps import add_activity, store_tool_key


class School:
    def __init__(self, facts: dict[str, Any], platform: MockPlatform) -> None:
        self.facts, self.platform, self.chance, self._serials = facts, platform, Random(facts["seed"]), count(1)
        self.teacher, self.colleague, self.administrator = (
            User.objects.get(username=name) for name in ("lehrkraft", "kollegin", "verwaltung")
        )
        self.sessions = {
            "visitor": "",
            "student": facts["sessions"][1],
            "teacher": facts["teacher"],
            "administrator": session_of(self.administrator),
        }
        self.lecture_sessions = cycle(facts["sessions"][CLASS : CLASS + LECTURE])
        self.course = Course.objects.get(slug=facts["own_course"])
        self.own_lesson = self.course.lessons.get(name=FIRST)
        # Compiled now, as in a server that has been up for a while. Otherwise some step would count those queries.
        self.sheets = {lesson.slug: lesson.sheet for lesson in Lesson.objects.exclude(digest="")}
        self.turn_to(CLASS)
        self._link_platform()
        # In an order in which they can be deleted.
        models = (Platform, Assignment, Group, User, Lesson, Course)
        self._last_ids = {model: model.objects.aggregate(last=Max("pk"))["last"] for model in models}

    def turn_to(self, size: int) -> Self:
        """Makes the class or the lecture the group that the steps work with."""
        self.group = Group.objects.get(pk=self.facts["group" if size == CLASS else "lecture"])
        self.students = list(self.group.students.order_by("pk"))
        self.assignments = {one.lesson.slug: one for one in self.group.assignments.select_related("lesson")}
        self.arguments = {
            "slug": FIRST,
            "group_id": self.group.pk,
            "assignment_id": self.assignments[FIRST].pk,
            "student_id": self.students[2].pk,
            "user_id": self.students[2].pk,
            "item": f"{OPEN_TABLE}/drosselung/beispiel",
            "kind": "privacy",
        }
        return self

    def _link_platform(self) -> None:
        """A course on the platform, whose 30 students have done what the class has done in lesson 1."""
        store_tool_key()
        self.registration, source = self.platform.registered(), self.assignments[FIRST]
        self.link, instructor = add_activity(self.platform, source.lesson)
        self.sessions["instructor"] = instructor.session.session_key
        students = admit(self.link.context, [Person(user_id=f"s{number}") for number in range(CLASS)])
        copy_work(self.students, source, list(students), self.link.assignment)

    def serial(self) -> int:
        return next(self._serials)

    def do(self, who: str, url: str, *args: object, form: Mapping[str, Any] | None = None, **query: Any) -> Reply:
        """A request that prepares a step."""
        return InProcess(self.sessions[who]).request(reverse(url, args=args, query=query), form)

    def spare_student(self, password_hash: str = "!") -> User:
        """A member of the group who has done lesson 1."""
        [student], assignment = enrol(self.group, 1, password_hash), self.assignments[FIRST]
        copy_work(self.students, assignment, [student], assignment)
        return student

    def spare_group(self, size: int = 0) -> Group:
        group: Group = GroupFactory(teachers=[self.teacher])
        enrol(group, size)
        return group

    @transaction.atomic
    def spare_assignment(self, slug: str = FIRST, group: Group | None = None, **terms: Any) -> Assignment:
        """With the same work as the group's own assignment of that lesson."""
        source, group = self.assignments[slug], group or self.group
        [assignment] = assign([source.lesson], [group], self.teacher, graded=True, **terms)
        copy_work(self.students, source, list(group.students.all()), assignment)
        return assignment

    @transaction.atomic
    def tidy(self) -> None:
        """Removes what a step has added, so that the next one meets the same site."""
        Work.objects.filter(lesson__gt=self._last_ids[Lesson]).delete()
        for model, last in self._last_ids.items():
            model.objects.filter(pk__gt=last).delete()


@contextmanager
def open_school(facts: dict[str, Any]) -> Iterator[School]:
    with MockPlatform() as platform:
        school = School(facts, platform)
        yield school
        # Or the site would go on calling a platform that is gone.
        school.registration.delete()


def hidden_fields(reply: Reply) -> dict[str, str]:
    fields = re.findall(r'<input [^>]*?type="hidden" name="([^"]+)" value="([^"]*)"', reply.text)
    return {name: html.unescape(value) for name, value in fields}
