"""A block whose numbers are drawn for each student."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from lessons import sandbox
from lessons.format.blocks.base import Block
from lessons.format.blocks.cell import failure
from lessons.format.context import Context, Files
from lessons.format.directives import Directive
from lessons.format.problems import SourceError
from lessons.grading.verdicts import GradingUnavailable
from lessons.wording import message

_PLACE = re.compile(r"\{\{ ?(\w+) ?\}\}")
MAX_VALUE_LENGTH = 500


@dataclass(frozen=True, eq=False, kw_only=True)
class Drawn(Block):
    """Stands in the lesson for all the variants of one block."""

    kind = "drawn"
    takes_work = True

    makes: type[Block]
    directive: Directive
    files: Files
    lang: str

    def for_seed(self, seed: int) -> Block:
        return _variant(self, seed)


@lru_cache(maxsize=4096)
def _variant(drawn: Drawn, seed: int) -> Block:
    values = _draw(drawn.directive.part("values"), seed)
    used: dict[str, str] = {}

    def fill(place: re.Match[str]) -> str:
        # Other double braces are left alone, since Python's f-strings have them too.
        return used.setdefault(place[1], values[place[1]]) if place[1] in values else place[0]

    source = drawn.directive
    filled = replace(source, title=_PLACE.sub(fill, source.title), content=_PLACE.sub(fill, source.content))
    for name, value in used.items():
        if "\n" in value or len(value) > MAX_VALUE_LENGTH:
            raise SourceError.at(source.line, message("The value `%(name)s` must be one short line.", name=name))
    context = Context(drawn.files, drawn.lang)
    with context.carrying_on():
        block = drawn.makes.read(filled, context)
    if context.problems:
        raise SourceError(context.problems)
    return replace(block, id=drawn.id, values=used)


def _draw(part: Directive, seed: int) -> dict[str, str]:
    result = sandbox.run(sandbox.Job(part.code, seed=seed, variables=True))
    if result.status in (sandbox.Status.BUSY, sandbox.Status.CRASHED):
        raise GradingUnavailable
    if result.error:
        raise SourceError(failure(result.error, part.line))
    return dict(result.variables)
