"""What the sandbox is given when a reader runs a block's code."""

import random
import time
from dataclasses import replace
from typing import Any

from django.http import HttpRequest

from lessons import sandbox
from lessons.format.blocks.base import CODE, CodeTask
from lessons.format.blocks.cell import Cell
from lessons.format.blocks.exercise import Exercise
from lessons.pages.fields import posted_text, read_fields
from lessons.pages.posts import read_number

MAX_INPUTS = 200


def read_run(request: HttpRequest, block: Cell | CodeTask) -> dict[str, Any]:
    """A run that asked for input is replayed with one more, so its program, seed and clock come back with the form."""
    inputs: list[str | None] = [posted_text(text) for text in request.POST.getlist("input")[:MAX_INPUTS]]
    asked = {
        "code": posted_text(request.POST.get("program", read_fields(request).get(CODE, block.starter))),
        "seed": read_number(request, "seed") or random.getrandbits(30) + 1,
        "clock": read_number(request, "clock") or int(time.time()),
        "inputs": [*inputs, None] if len(inputs) == MAX_INPUTS else inputs,
        "trace": "trace" in request.POST,
    }
    return _with_examples(asked, block) if isinstance(block, Exercise) and not inputs else asked


def _with_examples(asked: dict[str, Any], exercise: Exercise) -> dict[str, Any]:
    """A function alone shows nothing, so the visible examples call it, unless the program has a start of its own."""
    code, examples = asked["code"], exercise.suite.examples
    if not examples or "input(" in code or "__main__" in code:
        return asked
    if asked["trace"]:
        # Only the program itself is traced, so the call has to become a part of it.
        pieces = [code.rstrip(), exercise.setup.strip(), examples[0]]
        return asked | {"code": "\n\n".join(filter(None, pieces))}
    return asked | {"setup": exercise.setup, "calls": list(examples)}


def job_for(block: Cell | CodeTask, asked: dict[str, Any], *, anonymous: bool) -> sandbox.Job:
    return replace(block.job if isinstance(block, Cell) else sandbox.Job(""), anonymous=anonymous, **asked)
