"""A whole lesson as HTML: its head, its blocks with the reader's work, and its end."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token

from lessons.format.blocks.base import Block
from lessons.format.blocks.prose import HandbookSection
from lessons.pages.addresses import Addresses
from lessons.pages.blocks import render_block, with_form_fields
from lessons.pages.fragments import fragment, kept
from lessons.pages.languages import language_marks
from lessons.work.models import Work
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting
from lessons.work.terms import PREVIEW

# What page.js imports. Named in the page, they are fetched side by side and not one level after another.
MODULES = "answering code conflict draft fields http regions running session shelf status words"


def students_blocks(sitting: Sitting) -> list[Block]:
    return [block for block in sitting.sheet.blocks_for(sitting.seed) if not isinstance(block, HandbookSection)]


def lesson_context(request: HttpRequest, sitting: Sitting) -> dict[str, Any]:
    work, token = {row.block: row for row in sitting.read_work()}, get_token(request)
    if sitting.user_id:
        body = _body(sitting, work)
    else:
        body = kept(("visitor", sitting.sheet, sitting.lesson.slug, sitting.terms), lambda: _body(sitting, {}))
    return {
        "about": sitting.sheet.about,
        "notice": sitting.terms.notice,
        "body": with_form_fields(body, sitting, token),
        # Making a token takes longer than the rest of this, so the base template shares it.
        "csrf_token": token,
        "leftovers": list(_leftovers(sitting, work)),
        **_surroundings(request, sitting),
    }


def _body(sitting: Sitting, work: dict[str, Work]) -> str:
    pieces = [(block, render_block(sitting, block, work.get(block.id))) for block in students_blocks(sitting)]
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

    names = ("assets", "head", "outline", "end", "status")
    return {name: fragment(f"lessons/lesson/{name}.html", key, context) for name in names}


def _leftovers(sitting: Sitting, work: dict[str, Work]) -> Iterator[str]:
    """What the reader wrote into fields that a later revision no longer has."""
    for block_id, row in work.items():
        block = sitting.block(block_id)
        fields = set(block.fields if block else ())
        yield from (text for name, text in row.draft.items() if name not in fields and text.strip())
