"""The settings between two `---` lines at the top of a lesson or course file."""

import re
import unicodedata

from lessons.format.directives import Prose
from lessons.format.problems import SourceError
from lessons.format.settings import S, read_settings
from lessons.format.yaml_text import read_yaml
from lessons.plain_text import storable, with_plain_lines
from lessons.wording import message

_FRONT_MATTER = re.compile(r"(\s*+)---[^\S\n]*+\n(.*?)^---[^\S\n]*+$\n?", re.DOTALL | re.MULTILINE)


def split_front_matter(source: str) -> tuple[Prose, Prose]:
    """The front matter and the rest, with one kind of line end and one spelling of each letter."""
    source = storable(unicodedata.normalize("NFC", with_plain_lines(source)))
    found = _FRONT_MATTER.match(source)
    if not found:
        return Prose("", 0), Prose(source, 1)
    return Prose(found[2], found[1].count("\n") + 2), Prose(source[found.end() :], found[0].count("\n") + 1)


def read_front_matter(model: type[S], head: Prose) -> S:
    if not head.line:
        raise SourceError.at(1, message("Start the file with a line `---`, a line `title: …` and another line `---`."))
    values, lines = read_yaml(head.text, head.line)
    return read_settings(model, values, head.line, lines)
