"""Cuts Markdown into prose and directives: fenced pieces that start with `{name} Title`."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property

from lessons.format.fences import spans
from lessons.format.limits import MAX_PARTS, MAX_TITLE_LENGTH
from lessons.format.problems import Problem, SourceError
from lessons.format.settings import S, given_twice, read_settings
from lessons.format.stray_lines import no_end, stray_lines
from lessons.wording import message

_OPTION = re.compile(r"\s*+:([\w-]++):(.*)")
_FINAL_TAG = re.compile(r"\{#([^{}]++)\}$")


@dataclass(frozen=True)
class Prose:
    text: str
    line: int


@dataclass(frozen=True)
class Option:
    name: str
    value: str
    line: int


@dataclass(frozen=True)
class Directive:
    name: str
    title: str
    line: int
    fence: str
    closed: bool
    # Everything between the fences, options included.
    content: str
    # What a `{#id}` at the end of the first line holds. It counts as the option `id`.
    tag: str = ""

    @cached_property
    def _options(self) -> list[Option]:
        options = [Option("id", self.tag, self.line)] if self.tag else []
        for line, text in enumerate(self.content.split("\n"), self.line + 1):
            if found := _OPTION.match(text):
                options.append(Option(found[1].lower(), found[2].strip(), line))
            elif text.strip():
                break
        return options

    def options(self, model: type[S]) -> S:
        lines = {option.name: option.line for option in self._options}
        if twice := [option for option in self._options if option.line != lines[option.name]]:
            raise SourceError.at(lines[twice[0].name], given_twice(twice[0].name))
        return read_settings(model, {option.name: option.value for option in self._options}, self.line, lines)

    def option(self, name: str) -> str:
        return next((option.value for option in self._options if option.name == name), "")

    @cached_property
    def body(self) -> Prose:
        """What follows the options."""
        skipped = self._options[-1].line - self.line if self._options else 0
        return Prose("\n".join(self.content.split("\n")[skipped:]), self.line + 1 + skipped)

    @cached_property
    def code(self) -> str:
        return self.body.text.strip("\n").rstrip() + "\n"

    @property
    def code_offset(self) -> int:
        """Added to a line of `code`, this gives the line in the lesson."""
        return self.body.line - 1 + len(self.body.text) - len(self.body.text.lstrip("\n"))

    @cached_property
    def pieces(self) -> list["Prose | Directive"]:
        """The body's prose and parts. The first plain code fence of a run cell counts as a part named `code`."""
        return list(cut(self.body, first_code=self.name == "cell"))

    @property
    def prose(self) -> list[Prose]:
        return [piece for piece in self.pieces if isinstance(piece, Prose)]

    def parts(self, name: str) -> list["Directive"]:
        return [piece for piece in self.pieces if isinstance(piece, Directive) and piece.name == name]

    def part(self, name: str) -> "Directive":
        """The one part of this name."""
        parts = self.parts(name)
        if len(parts) != 1:
            line = parts[1].line if parts else self.line
            raise SourceError.at(line, message("This block needs exactly one part `{%(name)s}`.", name=name))
        return parts[0]

    def faults(self, part_names: Collection[str]) -> Iterator[Problem]:
        """What is wrong with the fences of this directive and of the parts directly in it."""
        if not self.closed:
            yield Problem(self.line, no_end(self.fence))
        if len(self.title) > MAX_TITLE_LENGTH:
            yield Problem(self.line, message("A title can have %(limit)s characters.", limit=MAX_TITLE_LENGTH))
        parts = [piece for piece in self.pieces if isinstance(piece, Directive)]
        # A table's keys are limited by its blanks.
        if sum(part.name != "key" for part in parts) > MAX_PARTS:
            yield Problem(self.line, message("A block can have %(limit)s parts.", limit=MAX_PARTS))
        for part in parts:
            if not part.closed:
                yield Problem(part.line, no_end(part.fence))
            elif part.name not in part_names:
                unknown = message("`{%(name)s}` cannot be a part of `{%(kind)s}`.", name=part.name[:80], kind=self.name)
                yield Problem(part.line, unknown)
        for prose in self.prose:
            yield from stray_lines(prose.text, prose.line)


def cut(source: Prose, *, first_code: bool = False) -> Iterator[Prose | Directive]:
    lines = source.text.split("\n")
    done = 0

    def prose(end: int) -> Iterator[Prose]:
        if (text := "\n".join(lines[done:end])).strip():
            yield Prose(text, source.line + done)

    for span in spans(lines):
        fence, name = span.fence, span.fence.name
        if not name and first_code and fence.info.lower() in ("", "py", "python", "python3"):
            name, first_code = "code", False
        if not name:
            continue
        yield from prose(span.start)
        inside = lines[span.start + 1 : span.end]
        content = "".join(f"{line[: fence.indent].lstrip()}{line[fence.indent :]}\n" for line in inside)
        title, tag, *_ = [text.strip() for text in [*_FINAL_TAG.split(fence.title), ""]]
        yield Directive(name, title, source.line + span.start, fence.sign, span.closed, content, tag)
        done = span.after
    yield from prose(len(lines))
