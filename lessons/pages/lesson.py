"""A whole lesson as HTML: its head, its blocks with the reader's work, and its end."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from lessons.format.blocks.base import Block
from lessons.format.blocks.prose import HandbookSection
from lessons.pages.blocks import render_block, with_form_fields
from lessons.pages.fragments import fragment
from lessons.work.models import Work
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting


def lesson_context(request: HttpRequest, sitting: Sitting) -> dict[str, Any]:
    blocks = [block for block in sitting.sheet.blocks_for(sitting.seed) if not isinstance(block, HandbookSection)]
    work = {row.block: row for row in sitting.work}
    return {
        "about": sitting.sheet.about,
        "kinds": {block.kind for block in blocks},
        "head": _head(sitting),
        "notice": sitting.terms.notice,
        "body": with_form_fields(
            "".join(render_block(sitting, block, work.get(block.id)) for block in blocks), request
        ),
        "leftovers": list(_leftovers(blocks, work)),
        "end": _end(request, sitting),
    }


def _head(sitting: Sitting) -> str:
    sheet, course = sitting.sheet, sitting.lesson.course.title
    context = {"about": sheet.about, "outline": sheet.outline, "course": course}
    return fragment("lessons/lesson/head.html", (sheet, course), lambda: context)


def _end(request: HttpRequest, sitting: Sitting) -> str:
    policy, lesson, user = get_policy(), sitting.lesson, request.user
    teacher = user.is_authenticated and policy.is_teacher(user)
    key = (lesson.slug, lesson.pk, teacher, user.is_authenticated)

    def context() -> dict[str, Any]:
        return {
            "assign_url": policy.assign_url(lesson) if teacher or not user.is_authenticated else "",
            "handbook_url": reverse("lessons:handbook", args=[lesson.slug]) if teacher else "",
        }

    return fragment("lessons/lesson/end.html", key, context)


def _leftovers(blocks: list[Block], work: dict[str, Work]) -> Iterator[str]:
    """What the reader wrote into fields that a later revision no longer has."""
    fields = {block.id: set(block.fields) for block in blocks if block.id in work}
    for block_id, row in work.items():
        yield from (text for name, text in row.draft.items() if name not in fields.get(block_id, ()) and text.strip())
