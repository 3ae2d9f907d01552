"""Compiles a lesson's source into a sheet: its settings and typed blocks."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from pydantic import Field

from lessons.format import limits
from lessons.format.blocks.base import Block, Task
from lessons.format.blocks.drawn import Drawn
from lessons.format.blocks.kinds import read_block
from lessons.format.blocks.prose import Text
from lessons.format.context import Context, Files, Heading
from lessons.format.directives import Directive, Prose, cut
from lessons.format.front_matter import read_front_matter, split_front_matter
from lessons.format.limits import MAX_SOURCE_BYTES
from lessons.format.markdown import render
from lessons.format.problems import SourceError
from lessons.format.settings import Lang, Settings, Title, used_twice
from lessons.format.stray_lines import stray_lines
from lessons.grading.rules import Texts
from lessons.wording import message


class About(Settings):
    title: Title
    topic: str = ""
    summary: str = ""
    goal: str = ""
    minutes: Annotated[int, Field(ge=0, le=10_000)] = 0
    labels: Texts = ()
    lang: Lang = "de"
    public: bool = False


@dataclass(frozen=True, eq=False)
class Sheet:
    about: About
    outline: tuple[Heading, ...]
    # A block with own numbers is only a stand-in here: ask for it with a seed.
    blocks: tuple[Block, ...]

    @cached_property
    def _by_id(self) -> dict[str, Block]:
        return {block.id: block for block in self.blocks if block.id}

    def block(self, block_id: str, seed: int = 0) -> Block | None:
        block = self._by_id.get(block_id)
        return block.for_seed(seed) if block else None

    def task(self, block_id: str, seed: int = 0) -> Task | None:
        block = self.block(block_id, seed)
        return block if isinstance(block, Task) else None

    def blocks_for(self, seed: int) -> list[Block]:
        return [block.for_seed(seed) for block in self.blocks]

    @cached_property
    def task_ids(self) -> frozenset[str]:
        """Known without drawing any numbers, and so without the sandbox."""
        kinds = {block.id: block.makes if isinstance(block, Drawn) else type(block) for block in self.blocks}
        return frozenset(block_id for block_id, kind in kinds.items() if issubclass(kind, Task))

    @cached_property
    def tasks(self) -> tuple[Task, ...]:
        """The graded blocks, for their ids, titles, parts and points, which are the same for every student."""
        return tuple(block for block in self.blocks_for(0) if isinstance(block, Task))


def compile_sheet(source: str, files: Files | None = None) -> Sheet:
    """Runs no code. Raises SourceError with every problem that it finds."""
    if len(source.encode(errors="replace")) > MAX_SOURCE_BYTES:
        raise SourceError.at(1, message("A lesson can have 1 MB of text. Split it into two."))
    context = Context(files or Files())
    head, body = split_front_matter(source)
    with context.collecting():
        with context.carrying_on():
            about = read_front_matter(About, head)
            context.lang = about.lang
        context.spend(limits.LINES, body.text.count("\n"), 1)
        blocks = _read_blocks(body, context)
    return Sheet(about, tuple(context.outline), tuple(blocks))


def _read_blocks(body: Prose, context: Context) -> list[Block]:
    blocks: list[Block] = []
    ids: set[str] = set()
    for piece in cut(body):
        with context.carrying_on():
            blocks.append(read_block(piece, context) if isinstance(piece, Directive) else _read_text(piece, context))
        if isinstance(piece, Directive) and (name := piece.option("id")):
            if name in ids:
                context.report(piece.line, used_twice(name))
            ids.add(name)
    return blocks


def _read_text(prose: Prose, context: Context) -> Block:
    for problem in stray_lines(prose.text, prose.line):
        context.report(problem.line, problem.message)
    return Text(line=prose.line, html=render(prose, context, outline=True))
