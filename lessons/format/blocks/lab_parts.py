"""Reads the parts of a lab: its stages, its programs and its anticipated mistakes."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import Field

from lessons.format.blocks.base import BlockOptions, Hint, Unit
from lessons.format.blocks.hints import read_hints
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.markdown import render
from lessons.format.problems import SourceError
from lessons.format.settings import Settings
from lessons.format.tags import Names
from lessons.format.yaml_text import read_yaml
from lessons.grading.labs.bench import Bench, Program, Scenario, Stage
from lessons.grading.rules import Texts
from lessons.wording import message

MAX_SCENARIOS = 50


class StageOptions(BlockOptions):
    points: Annotated[Decimal, Field(ge=0, le=1000, decimal_places=2)] = Decimal(1)


class ProgramOptions(Settings):
    files: Texts = ()


class MistakeOptions(Settings):
    replace: str = ""
    scenario: str = ""


@dataclass(frozen=True)
class StageText:
    stage: Stage
    unit: Unit
    html: str
    hints: tuple[Hint, ...]


@dataclass(frozen=True)
class Mistake:
    hint: str
    code: str
    # At least one of these must catch it.
    scenarios: tuple[Scenario, ...]
    line: int


def read_stages(lab: Directive, context: Context) -> tuple[StageText, ...]:
    stages: list[StageText] = []
    stage_ids, scenario_ids = Names(context), Names(context)
    for part in lab.parts("stage"):
        with context.carrying_on():
            stages.append(text := _read_stage(part, context))
            stage_ids.take(text.stage.id, part.line)
            for scenario in text.stage.scenarios:
                scenario_ids.take(scenario.id, part.part("scenarios").line)
        if len(scenario_ids.taken) > MAX_SCENARIOS:
            raise SourceError.at(part.line, message("A lab has at most %(limit)s scenarios.", limit=MAX_SCENARIOS))
    if len(stages) < len(lab.parts("stage")):
        raise SourceError([])  # The causes are reported, and the rest of the lab refers to its stages.
    if not stages:
        raise SourceError.at(lab.line, message("A lab needs at least one part `{stage}`."))
    return tuple(stages)


def _read_stage(part: Directive, context: Context) -> StageText:
    if faults := list(part.faults(("scenarios", "hint"))):
        raise SourceError(faults)
    options, listing = part.options(StageOptions), part.part("scenarios")
    titles, _ = read_yaml(listing.body.text, listing.body.line)
    if not titles or not all(isinstance(title, str) and title for title in titles.values()):
        raise SourceError.at(listing.line, message("List the scenarios as `id: title`, one a line."))
    title = part.title or options.id
    return StageText(
        Stage(options.id, title, tuple(Scenario(*entry) for entry in titles.items())),
        Unit(options.id, title, options.points),
        render(part.prose, context),
        read_hints(part, context, topic=title),
    )


def read_program(part: Directive, context: Context) -> Program:
    names = part.options(ProgramOptions).files
    modules = [(PurePosixPath(name).stem, context.text_of(name, part.line)) for name in names]
    if part.code.strip():
        modules.append((part.name, part.code))
    if not modules or len(dict(modules)) < len(modules):
        needs = message("`{%(name)s}` needs Python code, or `:files:` whose names all differ.", name=part.name)
        raise SourceError.at(part.line, needs)
    return tuple(modules)


def read_mistake(part: Directive, solution: str, bench: Bench) -> Mistake:
    options = part.options(MistakeOptions)
    scenarios = tuple(scenario for scenario in bench.scenarios if options.scenario in ("", scenario.id))
    if not scenarios:
        raise SourceError.at(part.line, message("This lab has no scenario `%(id)s`.", id=options.scenario))
    if options.replace and solution.count(options.replace) != 1:
        raise SourceError.at(part.line, message("The text after `:replace:` must stand in the solution exactly once."))
    code = solution.replace(options.replace, part.code.strip()) if options.replace else part.code
    return Mistake(part.title, code, scenarios, part.line)
