"""A program that is judged by how it behaves towards a simulated service, stage by stage."""

from collections.abc import Iterator
from dataclasses import dataclass

from lessons.format.blocks.base import Answer, Block, CodeTask, TaskOptions
from lessons.format.blocks.lab_parts import Mistake, StageText, read_mistake, read_program, read_stages
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.markdown import render
from lessons.format.problems import Problem
from lessons.grading.labs.bench import Bench
from lessons.grading.labs.findings import try_program
from lessons.grading.labs.judging import judge_lab
from lessons.grading.verdicts import BrokenGrader, Outcome, Verdict
from lessons.wording import message


@dataclass(frozen=True, eq=False, kw_only=True)
class Lab(CodeTask):
    kind = "lab"
    part_names = ("values", "starter", "solution", "stage", "mistake", "service", "driver")

    bench: Bench
    stages: tuple[StageText, ...]
    mistakes: tuple[Mistake, ...]
    starter_line: int
    solution_line: int
    service_line: int

    @classmethod
    def read(cls, directive: Directive, context: Context) -> Block:
        html = render(directive.prose, context)
        for name in ("starter", "solution", "service", "driver"):
            with context.carrying_on():
                directive.part(name)
        stages = read_stages(directive, context)
        starter, solution, service = (directive.part(name) for name in ("starter", "solution", "service"))
        bench = Bench(
            tuple(text.stage for text in stages),
            read_program(service, context),
            read_program(directive.part("driver"), context),
        )
        mistakes = []
        for part in directive.parts("mistake"):
            with context.carrying_on():
                mistakes.append(read_mistake(part, solution.code, bench))
        options = directive.options(TaskOptions)
        return cls(
            id=options.id,
            shown=options.shown,
            title=directive.title,
            line=directive.line,
            html=html,
            starter=starter.code,
            solution=solution.code,
            units=tuple(text.unit for text in stages),
            hints=tuple(hint for text in stages for hint in text.hints),
            bench=bench,
            stages=stages,
            mistakes=tuple(mistakes),
            starter_line=starter.line,
            solution_line=solution.line,
            service_line=service.line,
        )

    def grade(self, answer: Answer) -> Outcome:
        try:
            return judge_lab(self.bench, answer.text, answer.student_seed)
        except BrokenGrader:
            return Outcome(Verdict.REVIEW, message("This lab has a fault of its own and cannot judge your program."))

    def problems(self, seed: int) -> Iterator[Problem]:
        try:
            yield from self._solution_problems(seed)
            if any(judge_lab(self.bench, self.starter, seed).shares.values()):
                yield Problem(self.starter_line, message("The starter code already earns points."))
            for mistake in self.mistakes:
                yield from self._mistake_problems(mistake, seed)
        except BrokenGrader as broken:
            yield Problem(self.service_line, broken.cause)

    def _solution_problems(self, seed: int) -> Iterator[Problem]:
        for finding in try_program(self.bench, self.bench.scenarios, self.solution, seed).findings:
            if finding.fault:
                fails = message("The solution fails scenario `%(id)s`.", id=finding.scenario.id)
                yield Problem(self.solution_line, fails)
                yield Problem(self.solution_line, finding.fault)
                return

    def _mistake_problems(self, mistake: Mistake, seed: int) -> Iterator[Problem]:
        trial = try_program(self.bench, mistake.scenarios, mistake.code, seed)
        if not trial.started:
            yield Problem(mistake.line, message("This mistake does not even start, so it proves nothing."))
        elif all(finding.passed for finding in trial.findings):
            yield Problem(mistake.line, message("The service does not catch this mistake."))
