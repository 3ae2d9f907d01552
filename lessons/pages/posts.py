"""What a block's form sends, and the ways in which saving it can fail."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from lessons.format.blocks.base import Block
from lessons.pages.addresses import Addresses
from lessons.pages.fields import posted_text, read_fields
from lessons.pages.refusals import ask_to_log_in, from_script, refusal
from lessons.work.actions import save_draft
from lessons.work.drafts import MAX_DRAFT_LENGTH, DraftTooLong, Edit, StaleDraft
from lessons.work.sitting import Sitting

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, Sitting, P], HttpResponse]


def read_number(request: HttpRequest, name: str) -> int:
    text = request.POST.get(name, "")
    return int(text) % 2**31 if text.isdecimal() and len(text) < 20 else 0


def read_edit(request: HttpRequest) -> Edit:
    writer = posted_text(request.POST.get("writer", ""))[:40]
    return Edit(read_fields(request), read_number(request, "version"), writer, read_number(request, "sequence"))


def read_request_id(request: HttpRequest) -> str:
    """A form without scripts has the id that it was rendered with, so sending it twice is one request."""
    return posted_text(request.POST.get("request", ""))[:60]


def keep_text(request: HttpRequest, sitting: Sitting, block: Block) -> None:
    """Without scripts, a button is the only moment at which typed text reaches the server."""
    if not from_script(request):
        save_draft(sitting, block, read_edit(request))


def changes_work(view: View[P]) -> View[P]:
    """Refuses text from a page that was made for somebody else, and answers the ways in which a save can fail."""

    @wraps(view)
    def guarded(request: HttpRequest, sitting: Sitting, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if not sitting.user_id or request.POST.get("user", str(sitting.user_id)) != str(sitting.user_id):
            return ask_to_log_in(request)
        try:
            return view(request, sitting, *args, **kwargs)
        except DraftTooLong:
            return refusal(request, _("A block can hold %(limit)s characters.") % {"limit": MAX_DRAFT_LENGTH}, 413)
        except StaleDraft as stale:
            return _conflict(request, sitting, stale)

    return guarded


def _conflict(request: HttpRequest, sitting: Sitting, stale: StaleDraft) -> HttpResponse:
    work = stale.work
    if from_script(request):
        return JsonResponse({"version": work.version, "fields": work.draft}, status=409)
    mine = read_fields(request)
    context = {
        "work": work,
        "mine": mine,
        "differences": [
            (text, work.draft.get(name, "")) for name, text in mine.items() if text != work.draft.get(name, "")
        ],
        "urls": Addresses.of(sitting, work.block),
    }
    return render(request, "lessons/lesson/conflict.html", context, status=409)
