"""A table is rendered once with holes, and each blank once per state, so a submission renders next to nothing."""

from collections.abc import Mapping

from django.utils.safestring import SafeString, mark_safe

from lessons.format.blocks.table import Table
from lessons.format.grid import Blank
from lessons.pages.fragments import fragment
from lessons.pages.languages import language_marks
from lessons.pages.showing import ShownPart

HOLE = "<!--blank-->"


def render_grid(
    table: Table, language: str, parts: Mapping[str, ShownPart] | None, template: str = "lessons/blocks/blank.html"
) -> SafeString:
    """Without `parts` the blanks stay empty, as they do for visitors."""
    frame = fragment("lessons/blocks/grid.html", table, lambda: {"this": table})
    if parts is None:
        return mark_safe(frame.replace(HOLE, '<span class="gap"></span>'))
    blanks = [_render_blank(template, table, blank, parts[blank.id], language) for blank in table.blanks.values()]
    return mark_safe("".join(before + blank for before, blank in zip(frame.split(HOLE), [*blanks, ""], strict=True)))


def _render_blank(template: str, table: Table, blank: Blank, part: ShownPart, language: str) -> str:
    def context() -> dict[str, object]:
        key = blank.key
        return {
            "id": f"{table.id}.{blank.id.replace('/', '.')}",
            "name": blank.id,
            "label": blank.label,
            "kind": key.kind,
            "unit": key.unit,
            "choices": key.choices,
            "part": part,
            **language_marks(language),
        }

    return fragment(template, (blank, language, repr(part)), context)
