"""One block as HTML, with the reader's work in it."""

from collections.abc import Hashable, Mapping
from decimal import Decimal
from typing import Any

from django.template.loader import render_to_string
from django.utils.html import format_html

from lessons.format.blocks.base import CODE, Block, CodeTask, Task
from lessons.format.blocks.table import Table
from lessons.grading.verdicts import Verdict
from lessons.pages.addresses import Addresses
from lessons.pages.fragments import fragment, kept
from lessons.pages.languages import language_marks
from lessons.pages.showing import ShownPart, show_part, tally
from lessons.pages.stored import StoredWork
from lessons.pages.tables import render_grid
from lessons.wording import Message
from lessons.work.models import Work
from lessons.work.revealing import next_hints, revealable_parts
from lessons.work.sitting import Sitting
from lessons.work.standing import is_pending, possible_points

# Holes in kept HTML. No user's text can contain one, since that is escaped.
FORM_FIELDS, WORK_FIELDS, GRID = "<!--form-->", "<!--work-->", "<!--grid-->"

Refusals = Mapping[str, Message]


def kept_block(sitting: Sitting, block: Block, stored: StoredWork | None, language: str | None) -> str:
    if not block.takes_work:
        return fragment(f"lessons/blocks/{block.kind}.html", block, lambda: {"this": block}, language)
    key = (_setting_key(sitting, block), stored)
    return kept(key, lambda: render_block(sitting, block, stored.read() if stored else None), language)


def with_form_fields(html: str, sitting: Sitting, token: str) -> bytes:
    fields = format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="user" value="{}">',
        token,
        sitting.user_id or "",
    )
    return html.encode().replace(FORM_FIELDS.encode(), fields.encode())


def render_block(sitting: Sitting, block: Block, work: Work | None, refusals: Refusals | None = None) -> str:
    """Of the sitting, only what `_setting_key` covers may be used here."""
    template, work, refusals = f"lessons/blocks/{block.kind}.html", work or Work(), refusals or {}
    if isinstance(block, Table):
        parts, summary = _standing(sitting, block, work, refusals)
        summary["tally"] = tally(parts.values())
        html = fragment(
            template, (_setting_key(sitting, block), repr(summary)), lambda: _setting(sitting, block) | summary
        ).replace(GRID, render_grid(block, sitting.sheet.about.lang, parts if sitting.user_id else None))
    else:
        # A file's last line break would show as an empty numbered line.
        starter = getattr(block, "starter", "").removesuffix("\n")
        context = {"draft": work.draft, "starter": starter, "code": work.draft.get(CODE, starter)}
        if isinstance(block, CodeTask):
            parts, summary = _standing(sitting, block, work, refusals)
            context |= summary | {"part": parts[CODE], "pending": is_pending(work)} | _hints(block, work)
        html = render_to_string(template, _setting(sitting, block) | context)
    # A form without scripts that is sent twice has the same request id both times.
    attempts = sum(standing.get("number", 0) for standing in work.parts.values())
    fields = f'<input type="hidden" name="version" value="{work.version}">'
    return html.replace(WORK_FIELDS, f'{fields}<input type="hidden" name="request" value="after-{attempts}">')


def _setting_key(sitting: Sitting, block: Block) -> Hashable:
    terms, language = sitting.terms, sitting.sheet.about.lang
    return block, sitting.lesson.slug, language, terms.fingerprint, terms.labels.get(block.id), not sitting.user_id


def _setting(sitting: Sitting, block: Block) -> dict[str, Any]:
    terms = sitting.terms
    context: dict[str, Any] = {
        "this": block,
        "urls": Addresses.of(sitting, block.id),
        "visitor": not sitting.user_id,
        "label": terms.labels.get(block.id),
        "open": terms.open,
        "hidden": not terms.shows_verdicts,
        **language_marks(sitting.sheet.about.lang),
    }
    if isinstance(block, Task):
        context["graded"] = terms.grades(block)
        context["limited"] = terms.grades(block) or terms.attempts is not None
        context["possible"] = sum(possible_points(block, part, terms) for part in block.fields)
    return context


def _standing(
    sitting: Sitting, task: Task, work: Work, refusals: Refusals
) -> tuple[dict[str, ShownPart], dict[str, Any]]:
    parts = {part: show_part(task, part, work, sitting.terms, refusals.get(part)) for part in task.fields}
    points = [part.points for part in parts.values() if part.points is not None]
    revealable = [parts[part] for part in revealable_parts(task, work, sitting.terms)]
    # A program that is right may still learn from the solution, but a blank cannot.
    worth_it = (isinstance(task, CodeTask) or part.verdict != Verdict.RIGHT for part in revealable if not part.solution)
    summary = {
        "refusal": refusals.get(""),
        "points": sum(points, Decimal()) if points else None,
        "can_reveal": any(worth_it),
    }
    return parts, summary


def _hints(task: CodeTask, work: Work) -> dict[str, Any]:
    return {
        "hints": [hint for number, hint in enumerate(task.hints) if number in work.hints],
        "next_hints": [(number, task.hints[number].topic) for number in next_hints(task, work)],
    }
