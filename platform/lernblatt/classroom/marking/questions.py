"""One part of one task in one assignment, which is what a teacher marks."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from django.db.models import QuerySet
from django.urls import reverse

from lernblatt.classroom.assignments.models import Assignment, members_work
from lernblatt.classroom.assignments.scheme import title_of
from lernblatt.classroom.assignments.terms import terms_of
from lessons.format.blocks.base import Block, Task
from lessons.format.blocks.table import Table
from lessons.format.grid import GridCell
from lessons.work.models import Attempt, Work
from lessons.work.sitting import student_seed
from lessons.work.standing import possible_points


@dataclass(frozen=True)
class Question:
    assignment: Assignment
    task: Task
    part: str

    @property
    def item(self) -> str:
        return f"{self.task.id}/{self.part}"

    @property
    def task_title(self) -> str:
        return title_of(self.task)

    @property
    def label(self) -> str:
        return self.task.label(self.part) or self.task_title

    @property
    def shared_label(self) -> str:
        return shared_label(self.task, self.part) or self.task_title

    @property
    def url(self) -> str:
        return reverse("marking:question", args=[self.assignment.pk, self.item])

    @property
    def solution(self) -> str:
        return self.task.solution_of(self.part)

    @property
    def possible(self) -> Decimal:
        return possible_points(self.task, self.part, terms_of(self.assignment))

    @property
    def row(self) -> tuple[GridCell, ...]:
        rows = self.task.grid.rows if isinstance(self.task, Table) else ()
        return next((row for row in rows if any(cell.blank and cell.blank.id == self.part for cell in row)), ())

    @property
    def takes_answers(self) -> bool:
        return shares_key(self.task)

    @cached_property
    def work(self) -> QuerySet[Work]:
        return members_work(self.assignment.group_id, [self.assignment]).filter(block=self.task.id)

    @property
    def attempts(self) -> QuerySet[Attempt]:
        return Attempt.objects.filter(work__in=self.work, part=self.part)

    def put_to(self, student_id: int) -> "Question":
        """With that student's own numbers."""
        lesson = self.assignment.lesson
        task = lesson.sheet.task(self.task.id, student_seed(student_id, lesson.pk))
        return Question(self.assignment, task or self.task, self.part)


def shared_label(task: Task, part: str) -> str:
    """A part's name for all students at once. With own numbers its label may hold some, so its ids stand in."""
    label = task.label(part)
    return part.replace("/", " · ") if label and task.values else label


def shares_key(block: Block | None) -> bool:
    """Whether an answer can join the key. With own numbers, what is right for one student is wrong for the next."""
    return isinstance(block, Table) and not block.values
