"""A table and its blanks are rendered with holes for what was typed, so a submission renders next to nothing."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from lessons.format.blocks.table import Table
from lessons.format.grid import Blank
from lessons.pages.fragments import fragment
from lessons.pages.languages import language_marks
from lessons.pages.showing import ShownPart

HOLE = "<!--blank-->"
# Neither a lesson nor a draft can hold a NUL.
TEXT, OLD_TEXT = "\0text", "\0old"


def render_grid(
    table: Table, language: str, parts: Mapping[str, ShownPart] | None, template: str = "lessons/blocks/blank.html"
) -> SafeString:
    """Without `parts` the blanks stay empty, as they do for visitors."""
    frame = fragment("lessons/blocks/grid.html", table, lambda: {"this": table})
    if parts is None:
        return mark_safe(frame.replace(HOLE, '<span class="gap"></span>'))
    ours = get_language()
    blanks = [_render_blank(template, table, blank, parts[blank.id], language, ours) for blank in table.blanks.values()]
    return mark_safe("".join(before + blank for before, blank in zip(frame.split(HOLE), [*blanks, ""], strict=True)))


def _render_blank(template: str, table: Table, blank: Blank, part: ShownPart, language: str, ours: str | None) -> str:
    """`language` is the lesson's, and `ours` the interface's."""
    key = blank.key
    text = TEXT if part.text and not key.choices else part.text
    holes = {"text": text, "answer": OLD_TEXT if part.outdated else text}

    def context() -> dict[str, object]:
        return {
            "id": f"{table.id}.{blank.id.replace('/', '.')}",
            "name": blank.id,
            "label": blank.label,
            "kind": key.kind,
            "unit": key.unit,
            "choices": key.choices,
            "part": replace(part, text=text, answer=holes["answer"]),
            **language_marks(language),
        }

    html = fragment(template, (blank, language, repr((vars(part) | holes).values())), context, ours)
    return html.replace(TEXT, escape(part.text)).replace(OLD_TEXT, escape(part.answer))
