"""A program to write, checked by calls whose expected results come from the author's solution."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Annotated, ClassVar

from pydantic import Field

from lessons.format.blocks.base import Answer, Block, CodeTask, TaskOptions, Unit
from lessons.format.blocks.hints import read_hints
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.limits import MAX_TITLE_LENGTH
from lessons.format.markdown import render
from lessons.format.problems import Problem
from lessons.format.settings import Id, Settings
from lessons.grading.exercises.cases import example_cases
from lessons.grading.exercises.checks import flaws
from lessons.grading.exercises.display import Shown, show
from lessons.grading.exercises.judging import judge
from lessons.grading.exercises.signatures import signatures
from lessons.grading.exercises.suite import Group, Mistake, Suite, calls_in
from lessons.grading.verdicts import BrokenGrader, Outcome
from lessons.wording import message

SHARED_PARTS = ("solution", "examples", "tests", "setup", "hint", "mistake", "values")


class GroupOptions(Settings):
    id: Id | None = None
    points: Annotated[Decimal, Field(gt=0, le=1000, decimal_places=2)] = Decimal(1)
    generate: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Exercise(CodeTask):
    kind = "exercise"
    part_names: ClassVar[tuple[str, ...]] = ("starter", *SHARED_PARTS)

    suite: Suite

    @classmethod
    def read(cls, directive: Directive, context: Context) -> Block:
        html = render(directive.prose, context)
        hints = read_hints(directive, context)
        mistakes = tuple(_read_mistake(part, context) for part in directive.parts("mistake"))
        groups = _read_groups(directive, context)
        solution, options = directive.part("solution"), directive.options(TaskOptions)
        suite = Suite(
            solution=solution.code,
            groups=tuple(group for group, _ in groups),
            examples=calls_in(_optional_code(directive, "examples")),
            setup=_optional_code(directive, "setup"),
            mistakes=mistakes,
            line=solution.code_offset,
        )
        return cls(
            id=options.id,
            title=directive.title,
            line=directive.line,
            shown=options.shown,
            units=tuple(Unit(group.id, group.title, points) for group, points in groups),
            html=html,
            starter=cls._read_starter(directive, suite),
            solution=suite.solution,
            hints=hints,
            setup=suite.setup,
            suite=suite,
        )

    @staticmethod
    def _read_starter(directive: Directive, suite: Suite) -> str:
        stubs = (f"{signature}\n    ...\n" for signature in signatures(suite.solution).values())
        return _optional_code(directive, "starter") or "\n\n".join(stubs)

    @property
    def mistakes(self) -> Sequence[Mistake]:
        return self.suite.mistakes

    @cached_property
    def examples(self) -> list[tuple[str, Shown | None]]:
        """Each visible call with what the solution gives. Runs the solution, once per process."""
        try:
            return [(case.call, show(case.expected, case.expected)) for case in example_cases(self.suite)]
        except BrokenGrader:  # The checks tell the author why. The rest of the page is still shown.
            return [(call, None) for call in self.suite.examples]

    def grade(self, answer: Answer) -> Outcome:
        return judge(self.suite, answer.text, answer.attempt_seed)

    def problems(self, seed: int) -> Iterator[Problem]:
        yield from (Problem(line, flaw) for line, flaw in flaws(self.suite, self.starter, seed))


def _optional_code(directive: Directive, name: str) -> str:
    return directive.part(name).code if directive.parts(name) else ""


def _read_mistake(part: Directive, context: Context) -> Mistake:
    if not part.title or not part.code.strip():
        context.report(part.line, message("Write the hint after `{mistake}`, and the wrong program below it."))
    return Mistake(part.title, part.code, part.line)


def _read_groups(directive: Directive, context: Context) -> list[tuple[Group, Decimal]]:
    if not directive.parts("tests"):
        problem = message("Add a part `{tests}` with a few hidden calls, so that copying the examples earns nothing.")
        context.report(directive.line, problem)
    groups: dict[str, tuple[Group, Decimal]] = {}
    for part in directive.parts("tests"):
        with context.carrying_on():
            options = part.options(GroupOptions)
            name = options.id or "-".join(re.findall(r"\w+", part.title.lower()))[:60] or "tests"
            if name in groups:
                context.report(part.line, message("Give each part `{tests}` a title or an `:id:` of its own."))
            title = part.title[:MAX_TITLE_LENGTH] or directive.title
            groups[name] = Group(name, title, part.code, options.generate, part.line), options.points
    return list(groups.values())
