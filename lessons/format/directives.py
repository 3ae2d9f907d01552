"""Cuts Markdown into prose and directives: fenced pieces that start with `{name} Title`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin

from lessons.format.problems import Problem, SourceError
from lessons.format.settings import MAX_NESTING, S, read_settings
from lessons.wording import message

# Only fences matter here. Lists are off, so that a directive right after one is not taken for its last item.
_fences = MarkdownIt("zero", {"maxNesting": MAX_NESTING}).enable("fence").use(colon_fence_plugin).disable("inline")
_OPENING = re.compile(r"\{\s*([\w-]+)\s*\}(.*)")
# CommonMark allows no backtick after an opening fence of backticks, but a part's title may well hold code.
_TITLE = re.compile(r"(?<=```\{).*")
_HIDDEN_BACKTICK = "\ue000"
_OPTION = re.compile(r"\s*:([\w-]+):(.*)")


@dataclass(frozen=True)
class Prose:
    text: str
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

    @cached_property
    def _options(self) -> list[tuple[str, str]]:
        options = []
        for line in self.content.split("\n"):
            if not (found := _OPTION.fullmatch(line)):
                break
            options.append((found[1].lower(), found[2].strip()))
        return options

    def options(self, model: type[S]) -> S:
        lines = {name: self.line + number for number, (name, _) in enumerate(self._options, 1)}
        return read_settings(model, dict(self._options), self.line, lines)

    def option(self, name: str) -> str:
        return dict(self._options).get(name, "")

    @cached_property
    def body(self) -> Prose:
        """What follows the options."""
        skipped = len(self._options)
        return Prose("\n".join(self.content.split("\n")[skipped:]), self.line + 1 + skipped)

    @property
    def code(self) -> str:
        return self.body.text.strip("\n").rstrip() + "\n"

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

    def allow_parts(self, *names: str) -> None:
        problems = []
        for part in self.pieces:
            if not isinstance(part, Directive):
                continue
            if part.fence.startswith(":") and part.name not in names:
                raise SourceError([self.unclosed()])
            if not part.closed:
                problems.append(part.unclosed())
            elif part.name not in names:
                unknown = message("`{%(name)s}` cannot be a part of `{%(kind)s}`.", name=part.name, kind=self.name)
                problems.append(Problem(part.line, unknown))
        if problems:
            raise SourceError(problems)

    def unclosed(self) -> Problem:
        return Problem(
            self.line, message("What starts here has no end. Close it with a line “%(fence)s”.", fence=self.fence)
        )


def cut(source: Prose, *, first_code: bool = False) -> Iterator[Prose | Directive]:
    lines = source.text.split("\n")
    done = 0

    def prose(end: int) -> Iterator[Prose]:
        if (text := "\n".join(lines[done:end])).strip():
            yield Prose(text, source.line + done)

    for token in _fences.parse(_TITLE.sub(lambda title: title[0].replace("`", _HIDDEN_BACKTICK), source.text) + "\n"):
        if token.type not in ("fence", "colon_fence") or not token.map:
            continue
        if opening := _OPENING.fullmatch(token.info.replace(_HIDDEN_BACKTICK, "`").strip()):
            name, title = opening[1].lower(), opening[2].strip()
        elif first_code and token.info.strip().lower() in ("", "py", "python"):
            name, title, first_code = "code", "", False
        else:
            continue
        start, end = token.map
        yield from prose(start)
        closed = end - start == token.content.count("\n") + 2
        content = token.content.replace(_HIDDEN_BACKTICK, "`")
        yield Directive(name, title, source.line + start, token.markup, closed, content)
        done = end
    yield from prose(len(lines))
