"""A table's grid with the reader's answers in it."""

from collections.abc import Mapping
from html import escape

from django.utils.safestring import SafeString, mark_safe

from lessons.format.blocks.table import Table
from lessons.format.grid import Blank
from lessons.pages import holes
from lessons.pages.fragments import Language, fragment
from lessons.pages.languages import language_marks
from lessons.pages.showing import ShownPart


def render_grid(
    table: Table,
    parts: Mapping[str, ShownPart] | None,
    ours: Language,
    authors: str,
    template: str = "lessons/blocks/blank.html",
) -> SafeString:
    """`ours` is the interface's language, and `authors` the lesson's. A visitor has no `parts`, and gets gaps."""
    grid = fragment("lessons/blocks/grid.html", ours, table, lambda: {"this": table})
    if parts is None:
        return mark_safe(grid.replace(holes.BLANK, '<span class="gap"></span>'))
    start, *between = grid.split(holes.BLANK)
    pieces = [start]
    for blank, following in zip(table.blanks.values(), between, strict=True):
        pieces += _render_blank(template, table, blank, parts[blank.id], ours, authors), following
    return mark_safe("".join(pieces))


def _render_blank(template: str, table: Table, blank: Blank, part: ShownPart, ours: Language, authors: str) -> str:
    key = blank.key
    # The template has to know which choice is ticked, and whether there is any text.
    text = part.text if not part.text or part.text in key.choices else holes.TEXT

    def context() -> dict[str, object]:
        return {
            "id": f"{table.id}.{blank.id.replace('/', '.')}",
            "name": blank.id,
            "label": blank.label,
            "kind": key.kind,
            "unit": key.unit,
            "choices": key.choices,
            "part": part._replace(text=text, answer=holes.ANSWER),
            **language_marks(authors),
        }

    # Named by what it shows, a blank is the same in each student's own numbers and in each state of a manuscript.
    same = (table.id, blank.id, blank.label, key.kind, key.unit, key.choices, authors, text, part.look)
    html = fragment(template, ours, same, context)
    return html.replace(holes.TEXT, escape(part.text)).replace(holes.ANSWER, escape(part.answer))
