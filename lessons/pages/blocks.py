"""One block as HTML, with the reader's work in it."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from lessons.format.blocks.base import CODE, Block, CodeTask, Task
from lessons.format.blocks.table import Table
from lessons.grading.verdicts import Verdict
from lessons.pages.addresses import Addresses
from lessons.pages.fragments import fragment
from lessons.pages.languages import language_marks
from lessons.pages.showing import show_part, tally
from lessons.pages.tables import render_grid
from lessons.wording import Message
from lessons.work.actions import is_pending, next_hints, revealable_parts
from lessons.work.models import Work
from lessons.work.sitting import Sitting
from lessons.work.standing import possible_points

# Stands for a form's per-request fields in kept HTML. No user's text can contain it, since that is escaped.
FORM_FIELDS = "<!--form-->"


def render_block(
    sitting: Sitting, block: Block, work: Work | None = None, refusals: Mapping[str, Message] | None = None
) -> SafeString:
    template = f"lessons/blocks/{block.kind}.html"
    if not block.takes_work:
        return fragment(template, block, lambda: {"this": block})
    terms = sitting.terms
    state = work and json.dumps([work.draft, work.version, work.parts, work.hints, work.revealed, refusals])
    key = (
        block,
        sitting.lesson.slug,
        sitting.sheet.about.lang,
        terms,
        terms.labels.get(block.id),
        not sitting.user_id,
        state,
    )
    return fragment(template, key, lambda: _context(sitting, block, work or Work(), refusals or {}))


def with_form_fields(html: str, request: HttpRequest) -> SafeString:
    fields = format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="user" value="{}">',
        get_token(request),
        request.user.pk or "",
    )
    return mark_safe(html.replace(FORM_FIELDS, fields))


def _context(sitting: Sitting, block: Block, work: Work, refusals: Mapping[str, Message]) -> dict[str, Any]:
    """Only what the key in `render_block` covers may go in here."""
    terms, language = sitting.terms, sitting.sheet.about.lang
    context = {
        "this": block,
        "urls": Addresses.of(sitting, block.id),
        "visitor": not sitting.user_id,
        "label": terms.labels.get(block.id),
        "draft": work.draft,
        "code": work.draft.get(CODE, getattr(block, "starter", "")),
        "version": work.version,
        **language_marks(language),
    }
    if not isinstance(block, Task):
        return context
    parts = {part: show_part(block, part, work, terms, refusals.get(part)) for part in block.fields}
    points = [part.points for part in parts.values() if part.points is not None]
    revealable = revealable_parts(block, work, terms)
    context |= {
        "request_id": f"after-{sum(standing.get('number', 0) for standing in work.parts.values())}",
        "refusal": refusals.get(""),
        "open": terms.open,
        "graded": terms.grades(block),
        "points": sum(points, Decimal()) if points else None,
        "possible": sum(possible_points(block, part, terms) for part in block.fields),
        "can_reveal": bool(revealable),
        "limited": terms.grades(block) or terms.attempts is not None,
    }
    if isinstance(block, Table):
        # A blank that is right has nothing to reveal.
        context["can_reveal"] = any(
            parts[part].verdict != Verdict.RIGHT and not parts[part].solution for part in revealable
        )
        context["grid"] = render_grid(block, language, parts if sitting.user_id else None)
        context["tally"] = tally(parts.values())
    if isinstance(block, CodeTask):
        context["part"], context["pending"] = parts[CODE], is_pending(work)
        context["hints"] = [hint for number, hint in enumerate(block.hints) if number in work.hints]
        context["next_hints"] = [(number, block.hints[number].topic) for number in next_hints(block, work)]
    return context
