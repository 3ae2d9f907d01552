"""One part of one task in one assignment, which is what a teacher marks."""

from dataclasses import dataclass
from decimal import Decimal

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import reverse

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.groups.models import Membership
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

    @property
    def work(self) -> QuerySet[Work]:
        return members_work(self.assignment).filter(block=self.task.id)

    @property
    def attempts(self) -> QuerySet[Attempt]:
        return Attempt.objects.filter(work__in=self.work, part=self.part)

    def put_to(self, student_id: int) -> "Question":
        """With that student's own numbers."""
        lesson = self.assignment.lesson
        task = lesson.sheet.task(self.task.id, student_seed(student_id, lesson.pk))
        return Question(self.assignment, task or self.task, self.part)


def title_of(task: Task) -> str:
    return task.title or task.id


def shares_key(block: Block | None) -> bool:
    """Whether an answer can join the key. With own numbers, what is right for one student is wrong for the next."""
    return isinstance(block, Table) and not block.values


def members_of(group_id: int) -> Q:
    """For filtering work. With a join instead, SQLite reads each row of the assignment to find those of one block."""
    return Q(user__in=Membership.objects.filter(group=group_id).values("student"))


def members_work(assignment: Assignment) -> QuerySet[Work]:
    return assignment.work.filter(members_of(assignment.group_id))


def question_or_404(teacher: User, assignment_id: int, item: str) -> Question:
    taught = Assignment.objects.taught_by(teacher).select_related("group", "lesson")
    assignment = get_object_or_404(taught, pk=assignment_id)
    block, _, part = item.partition("/")
    task = assignment.lesson.sheet.task(block)
    if not task or part not in task.fields:
        raise Http404
    collect_due([assignment])
    return Question(assignment, task, part)
