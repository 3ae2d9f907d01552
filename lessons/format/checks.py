"""Tries a lesson as its readers will: every cell, solution and anticipated mistake, for several seeds."""

from collections.abc import Iterator

from lessons.format.blocks.base import Block, Task
from lessons.format.context import Files
from lessons.format.problems import Problem, SourceError
from lessons.format.sheet import compile_sheet
from lessons.wording import in_english, message

SEEDS = (0, 1, 2)


def check_source(source: str, files: Files) -> list[Problem]:
    try:
        sheet = compile_sheet(source, files)
    except SourceError as error:
        return error.problems
    found = (problem for block in sheet.blocks for problem in _block_problems(block))
    return list({(problem.line, in_english(problem.message)): problem for problem in found}.values())


def _block_problems(block: Block) -> Iterator[Problem]:
    for seed in SEEDS:
        try:
            variant = block.for_seed(seed)
            problems = list(variant.problems(seed))
            if _shape(variant) != _shape(block.for_seed(0)):
                problems.append(Problem(block.line, message("Own numbers must not change a block's ids or points.")))
        except SourceError as error:
            problems = error.problems
        if problems:
            yield from problems
            return


def _shape(block: Block) -> object:
    return list(block.fields), [(unit.id, unit.points) for unit in block.units] if isinstance(block, Task) else []
