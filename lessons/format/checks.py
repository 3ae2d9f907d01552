"""Tries a lesson as its readers will: every cell, solution and anticipated mistake, for several seeds."""

import time
from collections.abc import Iterator

from lessons.format.blocks.base import Block
from lessons.format.context import Files
from lessons.format.problems import Problem, SourceError, in_order
from lessons.format.sheet import compile_sheet
from lessons.wording import message

SEEDS = (0, 1, 2)


def check_source(source: str, files: Files, seconds: float | None = None) -> list[Problem]:
    """Stops trying blocks after so many seconds. Raises GradingUnavailable if the sandbox is too busy."""
    try:
        sheet = compile_sheet(source, files)
    except SourceError as error:
        return error.problems
    return in_order(_tried(sheet.blocks, seconds))


def _tried(blocks: tuple[Block, ...], seconds: float | None) -> Iterator[Problem]:
    start = time.monotonic()
    for block in blocks:
        if seconds is not None and time.monotonic() - start >= seconds:
            slow = message("Trying this lesson's code takes more than %(seconds)s s. Split it.", seconds=seconds)
            yield Problem(block.line, slow)
            return
        yield from next(filter(None, (_problems(block, seed) for seed in SEEDS)), [])


def _problems(block: Block, seed: int) -> list[Problem]:
    try:
        return list(block.problems(seed))
    except SourceError as error:
        return error.problems
