"""From an address to the user's sitting. The lookup is also the permission check."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.db.models import CharField
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from lessons.catalog.models import Lesson
from lessons.format.blocks.base import Block, CodeTask, Task
from lessons.format.problems import SourceError
from lessons.grading.verdicts import GradingUnavailable
from lessons.pages.refusals import ask_to_log_in, refusal
from lessons.prepared import Prepared, Slot
from lessons.work.policy import sitting_of
from lessons.work.sitting import Sitting

P = ParamSpec("P")


_lessons_at = Prepared(
    lambda: (
        Lesson.objects.select_related("course")
        .defer("course__files", "course__summary")
        .filter(slug=Slot("slug", CharField()))
        .order_by()
    )
)


def find_lesson(slug: str) -> Lesson:
    if found := _lessons_at(slug=slug):
        return found[0]
    raise Http404


def with_sitting(view: Callable[Concatenate[HttpRequest, Sitting, P], HttpResponse]) -> Callable[..., HttpResponse]:
    """Gives the view the sitting for the address's lesson and `?scope=`."""

    @wraps(view)
    def find(request: HttpRequest, slug: str, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            sitting = sitting_of(request.user, find_lesson(slug), request.GET.get("scope"))
            if sitting:
                return view(request, sitting, *args, **kwargs)
        except SourceError:
            return refusal(request, _("This lesson has a mistake that its author must mend first."), 409)
        except GradingUnavailable:
            return refusal(request, _("The server is very busy. Please try again in a moment."), 503)
        if request.user.is_authenticated:
            raise Http404
        return ask_to_log_in(request)

    return find


def find_block(sitting: Sitting, block_id: str) -> Block:
    if block := sitting.block(block_id):
        return block
    raise Http404


def find_task(sitting: Sitting, block_id: str) -> Task:
    if task := sitting.task(block_id):
        return task
    raise Http404


def find_code_task(sitting: Sitting, block_id: str) -> CodeTask:
    if isinstance(task := sitting.task(block_id), CodeTask):
        return task
    raise Http404
