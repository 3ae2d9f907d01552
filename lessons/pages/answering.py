"""Views that change or show the work on one block. Each answers a script with the block, and a form with a redirect."""

from collections.abc import Mapping

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from lessons.catalog.sheets import earlier_block
from lessons.format.blocks.base import Block, Task
from lessons.pages.addresses import Addresses
from lessons.pages.blocks import BlockRenderer
from lessons.pages.lookup import find_code_task, find_task, with_sitting
from lessons.pages.posts import changes_work, keep_text, read_edit, read_number, read_request_id
from lessons.pages.refusals import from_script
from lessons.pages.showing import shown_verdict
from lessons.translation import translate
from lessons.wording import Message
from lessons.work.actions import hand_in, save_draft
from lessons.work.models import PENDING, Attempt, Work
from lessons.work.pending import resume_grading, start_grading
from lessons.work.revealing import open_hint, reveal_solution
from lessons.work.sitting import Sitting


@require_POST
@with_sitting
@changes_work
def draft(request: HttpRequest, sitting: Sitting, block_id: str) -> HttpResponse:
    block = sitting.block(block_id) or earlier_block(sitting.lesson, block_id)
    if not block:
        raise Http404
    work = save_draft(sitting, block, read_edit(request))
    if not from_script(request):
        return redirect(Addresses.of(sitting, block_id).back)
    caveat = _caveat(sitting) if isinstance(block, Task) else None
    return JsonResponse({"version": work.version, "fields": work.draft, "caveat": caveat})


def _caveat(sitting: Sitting) -> str | None:
    """The deadline may pass while a page is open, and "saved" alone would then promise too much."""
    terms = sitting.terms
    if not terms.open:
        return "closed"
    return "late" if terms.deadline and terms.deadline < timezone.now() else None


@require_POST
@with_sitting
@changes_work
def check(request: HttpRequest, sitting: Sitting, block_id: str) -> HttpResponse:
    task = find_task(sitting, block_id)
    receipt = hand_in(sitting, task, read_edit(request), read_request_id(request))
    work = receipt.work
    for attempt in receipt.attempts:
        if attempt.verdict == PENDING:
            work = start_grading(sitting, task, attempt) or work
    response = _respond(request, sitting, task, work, receipt.refusals)
    response["Draft-Version"] = receipt.work.version
    return response


@require_safe
@with_sitting
def result(request: HttpRequest, sitting: Sitting, block_id: str) -> HttpResponse:
    task = find_task(sitting, block_id)
    work = sitting.work.filter(block=block_id).first()
    return _respond(request, sitting, task, work and resume_grading(sitting, task, work))


@require_POST
@with_sitting
@changes_work
def hint(request: HttpRequest, sitting: Sitting, block_id: str) -> HttpResponse:
    task = find_code_task(sitting, block_id)
    keep_text(request, sitting, task)
    return _respond(request, sitting, task, open_hint(sitting, task, read_number(request, "hint")))


@require_POST
@with_sitting
@changes_work
def solution(request: HttpRequest, sitting: Sitting, block_id: str) -> HttpResponse:
    task = find_task(sitting, block_id)
    keep_text(request, sitting, task)
    return _respond(request, sitting, task, reveal_solution(sitting, task))


@require_safe
@with_sitting
def history(request: HttpRequest, sitting: Sitting, block_id: str) -> HttpResponse:
    task = find_code_task(sitting, block_id)
    work = sitting.work.filter(block=block_id).first()
    attempts = Attempt.objects.filter(work=work).defer("outcome").order_by("-pk") if work else []
    context = {
        "this": task,
        "urls": Addresses.of(sitting, block_id),
        "version": work.version if work else 0,
        "attempts": [
            (attempt.number, attempt.created_at, attempt.answer, shown_verdict(attempt.verdict, sitting.terms))
            for attempt in attempts
        ],
    }
    return render(request, f"lessons/lesson/{'attempts' if from_script(request) else 'history'}.html", context)


def _respond(
    request: HttpRequest,
    sitting: Sitting,
    block: Block,
    work: Work | None,
    refusals: Mapping[str, Message] | None = None,
) -> HttpResponse:
    if from_script(request):
        # The script takes only the results from it, so the form needs no token.
        return HttpResponse(BlockRenderer(sitting).render(block, work, refusals))
    for text in dict.fromkeys(map(translate, (refusals or {}).values())):
        messages.warning(request, text)
    addresses = Addresses.of(sitting, block.id)
    return redirect(addresses.lesson if refusals else addresses.back)
