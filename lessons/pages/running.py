"""Running the code of a cell or a task, without handing it in."""

import hashlib
import random
import time
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from lessons import sandbox
from lessons.format.blocks.base import CODE, Block, CodeTask
from lessons.format.blocks.cell import Cell
from lessons.pages.addresses import Addresses
from lessons.pages.answering import keep_text
from lessons.pages.lookup import find_block, from_script, with_sitting
from lessons.pages.posts import changes_work, read_fields, read_number
from lessons.work.models import Run
from lessons.work.runs import MAX_RUNS_AT_ONCE, TooManyRuns, is_lost, start_run
from lessons.work.sitting import Sitting

MAX_INPUTS = 200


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
    # A run that asked for input is replayed with one more, so its seed and clock come back with the form.
    asked: dict[str, Any] = {
        "code": read_fields(request).get(CODE, block.starter),
        "seed": read_number(request, "seed") or random.getrandbits(30) + 1,
        "clock": read_number(request, "clock") or int(time.time()),
        "inputs": [text.replace("\0", "") for text in request.POST.getlist("input")[:MAX_INPUTS]],
        "trace": "trace" in request.POST,
    }
    job = replace(block.job if isinstance(block, Cell) else sandbox.Job(""), anonymous=not sitting.user_id, **asked)
    try:
        started = start_run(job, _owner(request), sitting.user_id, asked)
    except TooManyRuns:
        problem = _("%(count)s of your runs are still under way. Please wait for one of them.")
        return _show(request, sitting, block.id, asked, problem=problem % {"count": MAX_RUNS_AT_ONCE})
    if isinstance(started, Run):
        return _show(request, sitting, block.id, asked, waiting=started)
    return _show(request, sitting, block.id, asked, result=started)


@require_safe
@with_sitting
def result(request: HttpRequest, sitting: Sitting, block_id: str, run_id: UUID) -> HttpResponse:
    run = get_object_or_404(Run, pk=run_id, owner=_owner(request))
    if run.result:
        return _show(request, sitting, block_id, run.request, result=sandbox.Result.from_json(run.result))
    if is_lost(run):
        return _show(
            request, sitting, block_id, run.request, problem=_("The run was interrupted. Please start it again.")
        )
    return _show(request, sitting, block_id, run.request, waiting=run)


def _owner(request: HttpRequest) -> str:
    """A school shares one address, so a visitor is known by the browser's cookie."""
    if request.user.is_authenticated:
        return str(request.user.pk)
    return hashlib.sha256(request.META.get("CSRF_COOKIE", "").encode()).hexdigest()


def _show(
    request: HttpRequest,
    sitting: Sitting,
    block_id: str,
    asked: dict[str, Any],
    waiting: Run | None = None,
    **shown: Any,
) -> HttpResponse:
    urls = Addresses.of(sitting, block_id)
    context = {"block_id": block_id, "urls": urls, "asked": asked, **shown}
    if waiting:
        context["poll"] = urls.to("run-result", block_id, waiting.pk)
    return render(request, f"lessons/runs/{'output' if from_script(request) else 'page'}.html", context)
