"""Code that the reader can change and run."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from lessons import sandbox
from lessons.format.blocks.base import CODE, Block, BlockOptions, problems_from
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.markdown import render
from lessons.format.problems import Problem, SourceError
from lessons.grading.rules import Texts
from lessons.grading.running import run_to_judge
from lessons.wording import message


class CellOptions(BlockOptions):
    replies: str = ""
    lane: Literal["fast", "medium", "slow"] = "fast"
    inputs: Texts = ()
    fails: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Cell(Block):
    kind = "cell"
    takes_work = True
    option_model = CellOptions
    part_names = ("code", "values")

    html: str
    starter: str
    after: str
    job: sandbox.Job
    options: CellOptions
    # The lesson's last line before the code.
    code_offset: int

    @classmethod
    def read(cls, directive: Directive, context: Context) -> Block:
        if not directive.parts("code"):
            raise SourceError.at(
                directive.line, message("A cell needs its code, between two lines of three backticks.")
            )
        code = directive.part("code")
        before = render([piece for piece in directive.prose if piece.line < code.line], context)
        after = render([piece for piece in directive.prose if piece.line > code.line], context)
        options = directive.options(CellOptions)
        replies = _read_replies(options.replies, directive.line, context) if options.replies else []
        return cls(
            id=options.id,
            title=directive.title,
            line=directive.line,
            code_offset=code.code_offset,
            html=before,
            starter=code.code,
            after=after,
            job=sandbox.Job(code.code, replies=replies, lane=sandbox.Lane[options.lane.upper()]),
            options=options,
        )

    @property
    def fields(self) -> Sequence[str]:
        return (CODE,)

    def problems(self, seed: int) -> Iterator[Problem]:
        result = run_to_judge(replace(self.job, seed=seed, inputs=self.options.inputs))
        if result.status == sandbox.Status.NEEDS_INPUT:
            yield Problem(
                self.code_offset, message("This cell asks for input. Give the checks some with `:inputs: a; b`.")
            )
        elif result.error and not self.options.fails:
            yield from problems_from(result.error, self.code_offset)
        elif result.ok and self.options.fails:
            yield Problem(self.code_offset, message("This cell is marked `:fails: true`, but runs to its end."))


def _read_replies(name: str, line: int, context: Context) -> list[dict[str, Any]]:
    try:
        replies = json.loads(context.text_of(name, line))
    except (ValueError, RecursionError):
        replies = None
    if not isinstance(replies, list) or not all(isinstance(reply, dict) for reply in replies):
        raise SourceError.at(line, message("`%(name)s` must hold a JSON list of recorded replies.", name=name))
    return replies
