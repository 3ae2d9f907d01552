"""Running the code of a cell or a task, without handing it in."""

import hashlib
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from lessons import sandbox
from lessons.format.blocks.base import Block, CodeTask
from lessons.format.blocks.cell import Cell
from lessons.pages.jobs import job_for, read_run
from lessons.pages.lookup import find_block, with_sitting
from lessons.pages.output import show_run
from lessons.pages.posts import changes_work, keep_text
from lessons.work.models import Run
from lessons.work.runs import MAX_RUNS_AT_ONCE, TooManyRuns, is_lost, start_run
from lessons.work.sitting import Sitting


@require_POST
@with_sitting
def run(request: HttpRequest, sitting: Sitting, block_id: str) -> HttpResponse:
    view = changes_work(_run) if sitting.user_id else _run
    return view(request, sitting, find_block(sitting, block_id))


def _run(request: HttpRequest, sitting: Sitting, block: Block) -> HttpResponse:
    if not isinstance(block, Cell | CodeTask):
        raise Http404
    if sitting.user_id:
        keep_text(request, sitting, block)
    asked = read_run(request, block)
    try:
        started = start_run(
            job_for(block, asked, anonymous=not sitting.user_id), _owner(request), sitting.user_id, asked
        )
    except TooManyRuns:
        problem = _("%(count)s of your runs are still under way. Please wait for one of them.")
        return show_run(request, sitting, block.id, asked, problem=problem % {"count": MAX_RUNS_AT_ONCE})
    if isinstance(started, Run):
        return show_run(request, sitting, block.id, asked, waiting=started)
    return show_run(request, sitting, block.id, asked, result=started)


@require_safe
@with_sitting
def result(request: HttpRequest, sitting: Sitting, block_id: str, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id, owner=_owner(request))
    if run.result:
        return show_run(request, sitting, block_id, run.request, result=sandbox.Result.from_json(run.result))
    if is_lost(run):
        return show_run(
            request, sitting, block_id, run.request, problem=_("The run was interrupted. Please start it again.")
        )
    return show_run(request, sitting, block_id, run.request, waiting=run)


def _owner(request: HttpRequest) -> str:
    """A school shares one address, so a visitor is known by the browser's cookie."""
    if request.user.is_authenticated:
        return str(request.user.pk)
    return hashlib.sha256(request.META.get("CSRF_COOKIE", "").encode()).hexdigest()
