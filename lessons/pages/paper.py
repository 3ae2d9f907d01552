"""A lesson without its forms: the worksheet, the student's own copy, the solution sheet and the handbook."""

from collections.abc import Callable, Iterable
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from lessons.format.blocks.base import CODE, Block, CodeTask, Task
from lessons.format.blocks.prose import HandbookSection
from lessons.format.blocks.table import Table
from lessons.pages.addresses import Addresses
from lessons.pages.languages import language_marks
from lessons.pages.lesson import students_blocks
from lessons.pages.lookup import with_sitting
from lessons.pages.showing import ShownPart, show_part
from lessons.pages.tables import render_grid
from lessons.work.models import Work
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting

BLANK = "lessons/paper/blank.html"
# What stands in one field of a block.
Writing = Callable[[Block, str], ShownPart]


@require_safe
@with_sitting
def worksheet(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    return _show(request, sitting, "worksheet", students_blocks(sitting), _untouched)


@require_safe
@login_required
@with_sitting
def own_copy(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    rows = {row.block: row for row in sitting.work}

    def written(block: Block, name: str) -> ShownPart:
        work = rows.get(block.id, Work())
        if isinstance(block, Task):
            return show_part(block, name, work, sitting.terms)
        return ShownPart(text=work.draft.get(name, _untouched(block, name).text))

    return _show(request, sitting, "copy", students_blocks(sitting), written)


@require_safe
@login_required
@with_sitting
def solutions(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    _require_teacher(request, sitting)
    return _show(request, sitting, "solutions", students_blocks(sitting), _solved)


@require_safe
@login_required
@with_sitting
def handbook(request: HttpRequest, sitting: Sitting) -> HttpResponse:
    _require_teacher(request, sitting)
    blocks = sitting.sheet.blocks_for(sitting.seed)
    sections = [block for block in blocks if isinstance(block, HandbookSection)]
    tasks = [block for block in blocks if isinstance(block, Task)]
    return _show(request, sitting, "handbook", tasks, _solved, sections=sections)


def _require_teacher(request: HttpRequest, sitting: Sitting) -> None:
    if not get_policy().may_read_handbook(request.user, sitting.lesson):
        raise Http404


def _untouched(block: Block, name: str) -> ShownPart:
    return ShownPart(text=getattr(block, "starter", ""))


def _solved(block: Block, name: str) -> ShownPart:
    return ShownPart(text=block.solution_of(name)) if isinstance(block, Task) else _untouched(block, name)


def _show(
    request: HttpRequest, sitting: Sitting, sheet: str, blocks: Iterable[Block], writing: Writing, **more: Any
) -> HttpResponse:
    about = sitting.sheet.about
    context = {
        "sheet": sheet,
        "about": about,
        "course": sitting.lesson.course.title,
        "urls": Addresses.of(sitting),
        "teacher": sitting.user_id and get_policy().may_read_handbook(request.user, sitting.lesson),
        "entries": [_entry(block, writing, about.lang, mistakes=sheet == "handbook") for block in blocks],
        **language_marks(about.lang),
        **more,
    }
    return render(request, f"lessons/{'lesson/handbook' if sheet == 'handbook' else 'paper/sheet'}.html", context)


def _entry(block: Block, writing: Writing, language: str, *, mistakes: bool) -> dict[str, Any]:
    parts = {name: writing(block, name) for name in block.fields}
    return {
        "this": block,
        "parts": parts,
        "part": parts.get(CODE),
        "grid": isinstance(block, Table) and render_grid(block, parts, get_language(), language, BLANK),
        "mistakes": _mistakes(block) if mistakes else [],
    }


def _mistakes(block: Block) -> list[dict[str, Any]]:
    """Each hint once, with the blanks that give it."""
    if isinstance(block, CodeTask):
        return [{"hint": mistake.hint, "code": mistake.code} for mistake in getattr(block, "mistakes", ())]
    found: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for blank in block.blanks.values() if isinstance(block, Table) else ():
        for mistake in blank.key.mistakes:
            found.setdefault((mistake.hint, tuple(mistake.answers)), []).append(blank.label)
    return [{"hint": hint, "answers": answers, "blanks": blanks} for (hint, answers), blanks in found.items()]
