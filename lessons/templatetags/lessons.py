"""What the templates of blocks need."""

import re
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import template
from django.template.loader import render_to_string
from django.utils.formats import get_format
from django.utils.html import escape
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _

from lessons.format.highlighting import highlighted
from lessons.format.markdown import without_markup
from lessons.pages.charts import draw_bars, draw_lines, table_rows
from lessons.sandbox.results import Chart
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
    return f"{round(Decimal(value), 2).normalize():f}".replace(".", get_format("DECIMAL_SEPARATOR"))


@register.filter
def at(mapping: Mapping[str, Any], key: str) -> Any:
    return mapping.get(key)


@register.filter
def listing(code: str, language: str = "python") -> str:
    """Highlighted code with an element for each line, which CSS numbers."""
    lines = highlighted(code, language).split("\n")[: code.count("\n") + 1]
    return mark_safe("".join(f"<span>{line}</span>" for line in lines))


@register.simple_tag
def chart(data: Chart) -> str:
    drawing = draw_bars(data) if data["kind"] == "bar" else draw_lines(data)
    return render_to_string("lessons/runs/chart.html", {"chart": data, "drawing": drawing, "rows": table_rows(data)})


@register.filter
def plain(markup: str) -> str:
    return without_markup(markup)
