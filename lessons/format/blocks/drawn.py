"""A block whose numbers are drawn for each student."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from lessons import sandbox
from lessons.format import limits
from lessons.format.blocks.base import Block, Task, problems_from
from lessons.format.context import Context, Files
from lessons.format.directives import Directive
from lessons.format.placeholders import fill_in, refuse_length
from lessons.format.problems import Problem, SourceError
from lessons.grading.running import SECONDS_TO_SHOW, run_to_judge
from lessons.wording import message

# Of each of the lesson's limits.
SHARE = 0.1


@dataclass(frozen=True, eq=False, kw_only=True)
class Drawn(Block):
    """Stands in the lesson for all the variants of one block."""

    kind = "drawn"
    takes_work = True

    makes: type[Block]
    directive: Directive
    files: Files
    lang: str

    @classmethod
    def of(cls, kind: type[Block], directive: Directive, context: Context) -> "Drawn":
        refuse_length(len(directive.content), directive.line)
        directive.part("values")  # Refuses a second one.
        context.spend(limits.BLANKS, sum(prose.text.count("[[") for prose in directive.prose), directive.line)
        return cls(
            id=directive.option("id"),
            title=directive.title,
            line=directive.line,
            makes=kind,
            directive=directive,
            files=context.files,
            lang=context.lang,
        )

    def for_seed(self, seed: int) -> Block:
        variant = _variant(self, seed)
        if isinstance(variant, list):
            raise SourceError(variant)
        return variant

    def problems(self, seed: int) -> Iterator[Problem]:
        yield from self.draw(seed).for_seed(seed).problems(seed)

    def draw(self, seed: int) -> Block:
        """Raises SourceError if this seed gives no block, or one with other ids or points than the first seed."""
        filled, used = fill_in(self.directive, _values(self.directive.part("values"), seed))
        context = Context(self.files, self.lang, share=SHARE)
        with context.collecting():
            block = replace(self.makes.read(filled, context), id=self.id, values=used)
        if seed and _shape(block) != _shape(self.for_seed(0)):
            raise SourceError.at(self.line, message("Own numbers must not change a block's ids or points."))
        return block


@lru_cache(maxsize=4096)
def _variant(drawn: Drawn, seed: int) -> Block | list[Problem]:
    """Failures are kept too, so that code that loops is not run again for each page."""
    try:
        return drawn.draw(seed).for_seed(seed)
    except SourceError as error:
        # Publishing tries only a few seeds. A student with an unlucky one gets the first seed's numbers.
        return _variant(drawn, 0) if seed else error.problems


def _values(part: Directive, seed: int) -> dict[str, str]:
    result = run_to_judge(sandbox.Job(part.code, seed=seed, variables=True, seconds=SECONDS_TO_SHOW))
    if result.status in (sandbox.Status.TIME, sandbox.Status.NEEDS_INPUT):
        slow = message("Own numbers must be drawn within %(seconds)s s, without input.", seconds=SECONDS_TO_SHOW)
        raise SourceError.at(part.line, slow)
    if result.error:
        raise SourceError(problems_from(result.error, part.code_offset))
    return dict(result.variables)


def _shape(block: Block) -> object:
    return list(block.fields), [(unit.id, unit.points) for unit in block.units] if isinstance(block, Task) else []
