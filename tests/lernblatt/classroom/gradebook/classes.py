"""A class to keep a gradebook for, and ways to read that as its teacher does."""

import csv
import io
import re
from datetime import timedelta
from html import unescape

from django.urls import reverse
from django.utils import timezone
from python_calamine import CalamineWorkbook

from lernblatt.classroom.assignments.actions import assign, save_terms
from lessons.work.marks import Target, set_marks
from lessons.work.policy import sitting_of
from tests.factories import GroupFactory, MembershipFactory, StudentFactory
from tests.lernblatt.accounts.ways_in import logged_in
from tests.working import answer

TWO_TABLES = """
:::{table} Beine
:id: beine

| Tier | Beine {#zahl number} |
|---|---|
| Hund {#hund} | [[4]] |
| Huhn {#huhn} | [[2]] |
:::

:::{table} Sätze
:id: saetze

| Tier | Satz {#satz open} |
|---|---|
| Hund {#hund} | [[Er bellt laut.]] |
:::
"""
ALL_RIGHT = {"beine": {"hund/zahl": "4", "huhn/zahl": "2"}, "saetze": {"hund/satz": "Er bellt laut."}}
ONE_OF_THREE = {"beine": {"hund/zahl": "4"}}


class Class:
    def __init__(self, teacher, lesson):
        self.teacher, self.lesson = teacher, lesson
        self.group, self.client = GroupFactory(teachers=[teacher]), logged_in(teacher)

    def enrol(self, family_name, given_name="", **known_as):
        student = StudentFactory(family_name=family_name, given_name=given_name)
        return MembershipFactory(group=self.group, student=student, **known_as).student

    def assign(self, graded=True, **terms):
        return assign([self.lesson], [self.group], self.teacher, graded=graded, **terms)[0]

    def hand_in(self, student, assignment, blocks):
        for block, fields in blocks.items():
            answer(student, self.lesson, block, fields, assignment.scope)

    def mark(self, student, assignment, block, part, points):
        set_marks([Target(sitting_of(student, self.lesson, assignment.scope), block, part)], points, "", self.teacher)

    def close(self, assignment):
        assignment.deadline = timezone.now()
        save_terms(assignment, ["deadline"])

    def page(self, **query):
        return self.client.get(reverse("gradebook:show", args=[self.group.pk]), query)

    def rows(self, table=0, **query):
        """The text of each student's cells, by name."""
        body = re.findall("<tbody>(.*?)</tbody>", self.page(**query).text, re.DOTALL)[table]
        rows = [re.findall("<t[hd].*?</t[hd]>", row) for row in body.splitlines()]
        texts = [[unescape(re.sub("<[^>]*>", "", cell)) for cell in row] for row in rows]
        return {name: cells for name, *cells in texts}

    def download(self, kind, **query):
        return self.client.get(reverse("gradebook:export", args=[self.group.pk, kind]), query)

    def csv(self, kind, delimiter=";", **query):
        text = self.download(kind, **query).content.decode("utf-8-sig")
        return list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter))

    def xlsx(self, kind, sheet=0):
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(self.download(kind).content))
        return workbook.get_sheet_by_index(sheet, load_merged_cells=False).to_python()


def tomorrow():
    return timezone.now() + timedelta(days=1)
