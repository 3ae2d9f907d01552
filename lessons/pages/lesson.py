"""A whole lesson as HTML: its head, its blocks with the reader's work, and its end."""

from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import mark_safe
from django.utils.translation import get_language

from lessons.format.blocks.base import Block
from lessons.format.blocks.prose import HandbookSection
from lessons.pages.addresses import Addresses
from lessons.pages.blocks import kept_block, with_form_fields
from lessons.pages.fragments import fragment, kept
from lessons.pages.languages import language_marks
from lessons.pages.stored import StoredWork, stored_work
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting
from lessons.work.terms import PREVIEW

# What page.js imports. Named in the page, they are fetched side by side and not one level after another.
MODULES = "answering code conflict draft fields http regions running session shelf status words"


def students_blocks(sitting: Sitting) -> list[Block]:
    return [block for block in sitting.sheet.blocks_for(sitting.seed) if not isinstance(block, HandbookSection)]


def render_lesson(request: HttpRequest, sitting: Sitting, template: str) -> bytes:
    work, token = stored_work(sitting), get_token(request)
    if sitting.user_id:
        body = _body(sitting, work)
    else:
        body = kept(("visitor", sitting.sheet, sitting.lesson.slug, sitting.terms), lambda: _body(sitting, {}))
    context = {
        "about": sitting.sheet.about,
        "notice": sitting.terms.notice,
        # Making a token takes longer than the rest of this, so the base template shares it.
        "csrf_token": token,
        "leftovers": mark_safe(
            "".join(_leftovers(sitting.block(block_id), stored) for block_id, stored in work.items())
        ),
        **_surroundings(request, sitting),
    }
    # The body is put in afterwards, since each level of a template would copy it.
    before, after = render_to_string(template, context, request).split("<!--body-->")
    return b"".join([before.encode(), with_form_fields(body, sitting, token), after.encode()])


def _body(sitting: Sitting, work: dict[str, StoredWork]) -> str:
    language = get_language()
    pieces = [(block, kept_block(sitting, block, work.get(block.id), language)) for block in students_blocks(sitting)]
    if sitting.terms.scope == PREVIEW:
        return "".join(f'<div data-line="{block.line}">{html}</div>' for block, html in pieces)
    return "".join(html for _, html in pieces)


def _surroundings(request: HttpRequest, sitting: Sitting) -> dict[str, str]:
    policy, lesson, sheet, visitor = get_policy(), sitting.lesson, sitting.sheet, not sitting.user_id
    teacher = not visitor and policy.is_teacher(request.user)
    key = (sheet, lesson.pk, lesson.slug, lesson.course.title, sitting.terms.scope, teacher, visitor)

    def context() -> dict[str, Any]:
        return {
            "about": sheet.about,
            "outline": sheet.outline,
            "course": lesson.course.title,
            "kinds": {block.kind for block in students_blocks(sitting)},
            "modules": [f"{name}.js" for name in MODULES.split()],
            "urls": Addresses.of(sitting),
            "preview": sitting.terms.scope == PREVIEW,
            "visitor": visitor,
            "teacher": teacher,
            "assign_url": policy.assign_url(lesson) if teacher or visitor else "",
            **language_marks(sheet.about.lang),
        }

    names, language = ("assets", "head", "outline", "end", "status"), get_language()
    return {name: fragment(f"lessons/lesson/{name}.html", key, context, language) for name in names}


def _leftovers(block: Block | None, stored: StoredWork) -> str:
    """What the reader wrote into fields that a later revision no longer has."""

    def render() -> str:
        fields, draft = set(block.fields if block else ()), stored.read().draft
        texts = [(text,) for name, text in draft.items() if name not in fields and text.strip()]
        return format_html_join("", "<pre>{}</pre>", texts)

    return kept(("leftovers", block, stored), render, language="any")
