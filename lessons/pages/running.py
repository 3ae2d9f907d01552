"""Running the code of a cell or a task, without handing it in."""

import hashlib
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, render
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from lessons import sandbox
from lessons.format.blocks.base import CODE, Block, CodeTask
from lessons.format.blocks.cell import Cell
from lessons.format.blocks.order import Order
from lessons.grading.exercises.display import written
from lessons.grading.exercises.lines import blame_order
from lessons.pages.addresses import Addresses
from lessons.pages.blocks import render_block, with_form_fields
from lessons.pages.jobs import job_for, read_run
from lessons.pages.lookup import find_block, with_sitting
from lessons.pages.posts import changes_work, keep_text
from lessons.pages.refusals import from_script
from lessons.sandbox.jobs import MAX_STEPS
from lessons.work.models import Run, Work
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
    context = {"block_id": block_id, "urls": urls, "asked": asked, "max_steps": MAX_STEPS, **shown}
    if "result" in shown:
        if isinstance(sitting.block(block_id), Order):
            context["result"] = blame_order(shown["result"])
        context["called"] = _called(asked, shown["result"])
    if waiting:
        context["poll"] = urls.to("run-result", block_id, waiting.pk)
    if from_script(request):
        return render(request, "lessons/runs/output.html", context)
    # A visitor's code is not stored, and would otherwise be gone after each run.
    work = sitting.work.filter(block=block_id).first() or Work(draft={CODE: asked["code"]})
    block = find_block(sitting, block_id)
    form = with_form_fields(render_block(sitting, block, work), sitting, get_token(request))
    context |= {"about": sitting.sheet.about, "form": mark_safe(form.decode())}
    return render(request, "lessons/runs/page.html", context)


def _called(asked: dict[str, Any], result: sandbox.Result) -> list[dict[str, Any]]:
    """The examples up to the first that fails, whose error the later ones would most likely repeat."""
    called = []
    for source, call in zip(asked.get("calls", ()), result.calls, strict=False):
        if call.status is sandbox.Status.NOT_RUN:
            break
        value = "" if call.error else written(call.value)
        called.append({"source": source, "printed": call.printed, "value": value, "error": call.error})
        if call.error:
            break
    return called
