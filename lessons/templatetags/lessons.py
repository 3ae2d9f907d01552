"""What the templates of blocks need."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import template
from django.utils.formats import number_format
from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _

from lessons.format.blocks.base import Task
from lessons.format.grid import Blank
from lessons.format.highlighting import highlighted
from lessons.pages.fragments import fragment
from lessons.pages.showing import ShownPart
from lessons.translation import translate
from lessons.wording import Message

register = template.Library()

VERDICTS = {
    "right": _("Right"),
    "wrong": _("Not right yet"),
    "unclear": _("Unclear"),
    "review": _("To be reviewed"),
    "pending": _("Being checked"),
    "received": _("Handed in"),
}


@register.filter
def say(sentence: Message) -> str:
    return ticks(translate(sentence))


@register.filter
def ticks(text: str) -> str:
    """Plain text in which backticks mark code."""
    return mark_safe(re.sub("`([^`]+)`", r"<code>\1</code>", escape(text)))


@register.filter
def highlight(code: str) -> str:
    return mark_safe(highlighted(code))


@register.filter
def verdict_name(verdict: str) -> str:
    return str(VERDICTS[verdict])


@register.filter
def points(value: Decimal) -> str:
    """Without trailing zeros, in the reader's number format."""
    return number_format(Decimal(f"{round(Decimal(value), 2).normalize():f}"))


@register.filter
def at(mapping: Mapping[str, Any], key: str) -> Any:
    return mapping.get(key)


@register.simple_tag
def blank(table: Task, blank: Blank, parts: Mapping[str, ShownPart], visitor: bool) -> str:
    """Most of a class gives the same few answers, so nearly every blank has been rendered before."""
    part = parts[blank.id]
    context = {"blank": blank, "part": part, "id": f"{table.id}.{blank.id.replace('/', '.')}", "visitor": visitor}
    return fragment("lessons/blocks/blank.html", (blank, visitor, repr(part)), lambda: context)
