"""An exercise whose solution is given, as lines to put in order."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from lessons.format.blocks.base import Answer, Block
from lessons.format.blocks.exercise import SHARED_PARTS, Exercise
from lessons.format.directives import Directive
from lessons.format.problems import Problem
from lessons.grading.exercises.lines import judge_order, shuffles, unsolved
from lessons.grading.exercises.suite import Suite
from lessons.grading.verdicts import Outcome


@dataclass(frozen=True, eq=False, kw_only=True)
class Order(Exercise):
    kind = "order"
    part_names = SHARED_PARTS

    @staticmethod
    def _read_starter(directive: Directive, suite: Suite) -> str:
        return next(shuffles(suite.solution))

    def for_seed(self, seed: int) -> Block:
        return self._shuffled

    @cached_property
    def _shuffled(self) -> Block:
        # Whether a shuffle happens to work may take a run, and reading a lesson runs no code.
        starter = unsolved(self.suite)
        return self if starter == self.starter else replace(self, starter=starter)

    def problems(self, seed: int) -> Iterator[Problem]:
        return Exercise.problems(replace(self, starter=unsolved(self.suite)), seed)

    def grade(self, answer: Answer) -> Outcome:
        return judge_order(self.suite, answer.text, answer.attempt_seed)
