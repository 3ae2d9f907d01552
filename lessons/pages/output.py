"""What a run shows: its output, its wait, or why it did not start."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.safestring import mark_safe

from lessons import sandbox
from lessons.format.blocks.base import CODE
from lessons.format.blocks.order import Order
from lessons.grading.exercises.display import written
from lessons.grading.exercises.lines import blame_order
from lessons.pages import holes
from lessons.pages.addresses import Addresses
from lessons.pages.blocks import BlockRenderer, form_fields
from lessons.pages.lookup import find_block
from lessons.pages.refusals import from_script
from lessons.sandbox.jobs import MAX_STEPS
from lessons.work.models import Run, Work
from lessons.work.sitting import Sitting


def show_run(
    request: HttpRequest,
    sitting: Sitting,
    block_id: str,
    asked: dict[str, Any],
    *,
    result: sandbox.Result | None = None,
    waiting: Run | None = None,
    problem: str = "",
) -> HttpResponse:
    urls = Addresses.of(sitting, block_id)
    context = {"block_id": block_id, "urls": urls, "asked": asked, "max_steps": MAX_STEPS, "problem": problem}
    if result:
        context["result"] = blame_order(result) if isinstance(sitting.block(block_id), Order) else result
        context["called"] = _called(asked, result)
    if waiting:
        context["poll"] = urls.to("run-result", block_id, waiting.pk)
    if from_script(request):
        return render(request, "lessons/runs/output.html", context)
    # A visitor's code is not stored, and would otherwise be gone after each run.
    work = sitting.work.filter(block=block_id).first() or Work(draft={CODE: asked["code"]})
    block = find_block(sitting, block_id)
    form = BlockRenderer(sitting).render(block, work).encode()
    form = form.replace(holes.FORM_FIELDS, form_fields(sitting, get_token(request)))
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
