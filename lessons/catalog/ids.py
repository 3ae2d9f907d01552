"""Gives an id to each block, row, column and point that needs one and has none."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lessons.catalog.models import Lesson
from lessons.catalog.nameable import Nameable, nameables
from lessons.catalog.slugs import numbered, slug_from
from lessons.format.rows import cell_spans


@dataclass
class _Namer:
    """By the path of ids that leads to a thing, what it was in earlier revisions."""

    earlier: dict[tuple[str, ...], set[str]] = field(default_factory=dict)

    def note(self, things: Iterable[Nameable], within: tuple[str, ...] = ()) -> None:
        for thing in things:
            path = (*within, thing.sort, thing.id)
            self.earlier.setdefault(path, set()).add(thing.likeness)
            self.note(thing.parts, path)

    def name(self, things: list[Nameable], within: tuple[str, ...] = ()) -> Iterator[tuple[Nameable, str]]:
        taken = {(thing.sort, thing.id) for thing in things}
        # One series for each stem, so that a thousand equal rows do not each start counting at 1.
        series: dict[tuple[str, str], Iterator[str]] = {}
        for thing in things:
            name = thing.id
            if not name:
                stem = slug_from(thing.title, thing.sort, words=3)
                name = next(
                    candidate
                    for candidate in series.setdefault((thing.sort, stem), numbered(stem))
                    if (thing.sort, candidate) not in taken and self._fits(thing, (*within, thing.sort, candidate))
                )
                taken.add((thing.sort, name))
                yield thing, name
            yield from self.name(thing.parts, (*within, thing.sort, name))

    def _fits(self, thing: Nameable, path: tuple[str, ...]) -> bool:
        return path not in self.earlier or thing.likeness in self.earlier[path]


def with_ids(source: str, earlier: Iterable[str] = ()) -> str:
    """Only inserts `{#id}` tags, so every line keeps its number. An id from an `earlier` source keeps its meaning."""
    things, namer = nameables(source), _Namer()
    if all(thing.id and all(part.id for part in thing.parts) for thing in things):
        return source
    for old in earlier:
        namer.note(nameables(old))
    # Lines and their ends alternate.
    pieces = re.split(r"(\r\n?|\n)", source)
    for thing, name in sorted(namer.name(things), key=lambda named: -named[0].cell):
        position = 2 * (thing.line - 1)
        pieces[position] = _tagged(pieces[position], thing.cell, name)
    return "".join(pieces)


def with_lasting_ids(source: str, lesson: Lesson) -> str:
    """For publishing: stored work must never meet its id on something else."""
    return with_ids(source, lesson.revisions.values_list("source", flat=True).iterator(chunk_size=10))


def _tagged(line: str, cell: int, name: str) -> str:
    text = line[: cell_spans(line)[cell][1] if cell >= 0 else None].rstrip()
    return f"{text} {{#{name}}}{line[len(text) :]}"
