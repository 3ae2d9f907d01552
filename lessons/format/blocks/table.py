"""A table with blanks to fill in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from lessons.format.blocks.base import Answer, Block, Task, TaskOptions, Unit
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.grid import Blank, Grid, read_grid
from lessons.format.problems import Problem
from lessons.grading.verdicts import Outcome

POINTS_PER_BLANK = Decimal(1)


@dataclass(frozen=True, eq=False, kw_only=True)
class Table(Task):
    kind = "table"
    part_names = ("key", "values")

    grid: Grid

    @classmethod
    def read(cls, directive: Directive, context: Context) -> Block:
        grid = read_grid(directive, context)
        options = directive.options(TaskOptions)
        units = tuple(Unit(blank.id, blank.label, POINTS_PER_BLANK) for blank in grid.blanks.values())
        return cls(
            id=options.id, title=directive.title, line=directive.line, shown=options.shown, units=units, grid=grid
        )

    @property
    def blanks(self) -> dict[str, Blank]:
        return self.grid.blanks

    @property
    def fields(self) -> Sequence[str]:
        return tuple(self.blanks)

    def units_of(self, part: str) -> Sequence[Unit]:
        return self._units_by_part[part]

    @cached_property
    def _units_by_part(self) -> dict[str, Sequence[Unit]]:
        return {unit.id: (unit,) for unit in self.units}

    def is_choice(self, part: str) -> bool:
        return self.blanks[part].key.kind == "choice"

    def label(self, part: str) -> str:
        return self.blanks[part].label

    def solution_of(self, part: str) -> str:
        return self.blanks[part].key.solution

    def grade(self, answer: Answer) -> Outcome:
        key = self.blanks[answer.part].key
        return key.judge(answer.text, accepted=answer.accepted, lenient_spelling=answer.lenient_spelling)

    def problems(self, seed: int) -> Iterator[Problem]:
        return iter(self._problems)

    @cached_property
    def _problems(self) -> list[Problem]:
        """The same for every seed."""
        return [Problem(blank.line, problem) for blank in self.blanks.values() for problem in blank.key.problems()]
