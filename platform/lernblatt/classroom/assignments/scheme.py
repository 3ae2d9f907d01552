"""Which tasks of an assignment count, and for how much."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache

from lernblatt.classroom.assignments.models import Assignment, Role
from lessons.format.blocks.base import Task, Unit
from lessons.format.blocks.lab import Lab
from lessons.format.sheet import Sheet


@dataclass(frozen=True)
class Entry:
    task: Task
    role: Role
    # A lab's stages with their roles.
    stages: tuple[tuple[Unit, Role], ...]

    def _sum(self, *roles: Role) -> Decimal:
        units = self.stages or [(unit, Role.REQUIRED) for unit in self.task.units]
        return sum((unit.points for unit, role in units if role in roles), Decimal())

    @cached_property
    def possible(self) -> Decimal:
        """The most that Work.points can be."""
        return self._sum(Role.REQUIRED, Role.OPTIONAL)

    @cached_property
    def required(self) -> Decimal:
        return self._sum(Role.REQUIRED) if self.role == Role.REQUIRED else Decimal()

    @property
    def counts(self) -> bool:
        return self.role != Role.UNMARKED


@dataclass(frozen=True)
class Scheme:
    entries: tuple[Entry, ...]

    @cached_property
    def required(self) -> Decimal:
        return sum((entry.required for entry in self.entries), Decimal())

    @cached_property
    def unmarked(self) -> frozenset[str]:
        items = {entry.task.id for entry in self.entries if not entry.counts}
        for entry in self.entries:
            items |= {f"{entry.task.id}/{unit.id}" for unit, role in entry.stages if role == Role.UNMARKED}
        return frozenset(items)


def scheme_of(assignment: Assignment) -> Scheme:
    roles = frozenset(assignment.roles.items()) if assignment.graded else None
    return _scheme(assignment.lesson.sheet, roles)


@lru_cache(maxsize=1024)
def _scheme(sheet: Sheet, chosen: frozenset[tuple[str, str]] | None) -> Scheme:
    """In practice, `chosen` is None and everything is simply there to be done."""
    roles = dict(chosen or ())

    def entry(task: Task) -> Entry:
        default = Role.UNMARKED if task.shown and chosen is not None else Role.REQUIRED
        units = task.units if isinstance(task, Lab) else ()
        stages = tuple((unit, Role(roles.get(f"{task.id}/{unit.id}", Role.REQUIRED))) for unit in units)
        return Entry(task, Role(roles.get(task.id, default)), stages)

    return Scheme(tuple(map(entry, sheet.tasks)))


def title_of(task: Task) -> str:
    return task.title or task.id
