"""Reading and writing a lesson's source without compiling it."""

from collections.abc import Mapping
from urllib.parse import unquote

import yaml

from lessons.format.directives import Directive, cut
from lessons.format.front_matter import read_front_matter, split_front_matter
from lessons.format.sheet import About
from lessons.plain_text import storable, with_plain_lines


def as_typed(text: str) -> str:
    """As a browser's text field holds it, and PostgreSQL can store it."""
    return storable(with_plain_lines(text))


def about_of(source: str) -> About:
    """Raises SourceError if the front matter has a mistake."""
    return read_front_matter(About, split_front_matter(source)[0])


def directives_of(source: str) -> list[Directive]:
    return [piece for piece in cut(split_front_matter(source)[1]) if isinstance(piece, Directive)]


def files_used(text: str, files: Mapping[str, str]) -> dict[str, str]:
    """Those that the text names, be it as an address does: `bilder\\mein%20bild.png`."""
    unescaped = unquote(text).replace("\\", "/")
    return {name: digest for name, digest in files.items() if name in text or name in unescaped}


def front_matter(settings: Mapping[str, object]) -> str:
    return f"---\n{yaml.safe_dump(settings, allow_unicode=True, sort_keys=False, width=1000)}---\n"
