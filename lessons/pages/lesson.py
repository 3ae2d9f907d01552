"""A whole lesson as HTML: its head, its blocks with the reader's work, and its end."""

from functools import partial
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import SafeString, mark_safe
from pydantic_core import from_json

from lessons.format.blocks.base import Block
from lessons.format.blocks.prose import HandbookSection
from lessons.pages import holes
from lessons.pages.addresses import Addresses
from lessons.pages.blocks import BlockRenderer, form_fields
from lessons.pages.fragments import Language, fragment, kept
from lessons.pages.languages import language_marks
from lessons.pages.stored import StoredWork, stored_work
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting
from lessons.work.terms import PREVIEW

# What page.js imports. Named in the page, they are fetched side by side and not one level after another.
MODULES = "answering autosave code draft fields http regions running session shelf status words"


def students_blocks(sitting: Sitting) -> list[Block]:
    return [block for block in sitting.sheet.blocks_for(sitting.seed) if not isinstance(block, HandbookSection)]


def render_lesson(request: HttpRequest, sitting: Sitting, template: str, token: str) -> bytes:
    work, renderer = stored_work(sitting), BlockRenderer(sitting)
    blocks, fields = students_blocks(sitting), form_fields(sitting, token)
    pieces = [renderer.kept(block, work.get(block.id)).replace(holes.FORM_FIELDS, fields, 1) for block in blocks]
    if sitting.terms.scope == PREVIEW:
        pieces = [
            b'<div data-line="%d">%s</div>' % (block.line, html) for block, html in zip(blocks, pieces, strict=True)
        ]
    context = {
        "about": sitting.sheet.about,
        "notice": sitting.terms.notice,
        # Making a token takes longer than the rest of this, so the base template shares it.
        "csrf_token": token,
        "leftovers": _leftovers(blocks, work),
        **_surroundings(request, sitting, renderer.ours),
    }
    # The body is put in afterwards, since each level of a template would copy it.
    before, after = render_to_string(template, context, request).split(holes.BODY)
    return b"".join([before.encode(), *pieces, after.encode()])


def _surroundings(request: HttpRequest, sitting: Sitting, language: Language) -> dict[str, str]:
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
    return {name: fragment(f"lessons/lesson/{name}.html", language, key, context) for name in names}


def _leftovers(blocks: list[Block], work: dict[str, StoredWork]) -> str:
    """What the reader wrote into fields that a later revision no longer has."""

    def of(block: Block | None, draft: str) -> SafeString:
        fields = set(block.fields if block else ())
        texts = [(text,) for name, text in from_json(draft).items() if name not in fields and text.strip()]
        return format_html_join("", "<pre>{}</pre>", texts)

    by_id = {block.id: block for block in blocks}
    drafts = [(by_id.get(block_id), stored.draft) for block_id, stored in work.items()]
    return mark_safe("".join([kept(("leftovers", draft), partial(of, *draft)) for draft in drafts]))
