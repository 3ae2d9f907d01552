"""Refuses Markdown that would take the parser too long, before it is parsed."""

import re

from lessons.format import limits
from lessons.format.context import Context
from lessons.format.directives import Prose
from lessons.format.limits import MAX_PARAGRAPH_LENGTH
from lessons.format.problems import SourceError
from lessons.wording import message

_PARAGRAPH = re.compile(r"(?:[ \t]*+[^ \t\n].*+\n?)++|[ \t\n]++")
_SIGN = re.compile(r"[\[*_~`$<>&\\]|[-+.)] ")
_RULE = re.compile(r"^[-:| \t>]++$", re.MULTILINE)


def weigh(source: Prose, context: Context) -> None:
    line = source.line
    for paragraph in _PARAGRAPH.findall(source.text):
        if len(paragraph) > MAX_PARAGRAPH_LENGTH:
            too_long = message("Put an empty line after at most %(limit)s characters.", limit=MAX_PARAGRAPH_LENGTH)
            raise SourceError.at(line, too_long)
        context.spend(limits.MARKUP, len(_SIGN.findall(paragraph)), line)
        # Each `$$` is followed by a search for its partner.
        context.spend(limits.FORMULAS, 25 * paragraph.count("$$"), line)
        # Markdown fills each short row of a table up to the width of its rule line.
        width = max((rule.strip("| ").count("|") + 1 for rule in _RULE.findall(paragraph) if "|" in rule), default=0)
        context.spend(limits.TABLE_CELLS, width * paragraph.count("\n"), line)
        line += paragraph.count("\n")
