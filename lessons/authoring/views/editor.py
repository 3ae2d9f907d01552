"""The editor's page, and what its script asks the server."""

from django.conf import settings
from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render, resolve_url
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from lessons.authoring.examples import example_for, line_for_block, tutorial_url
from lessons.authoring.files import add_image
from lessons.authoring.forms import BLOCK_MENU, ImageForm, InsertForm, SaveForm
from lessons.authoring.manuscripts import Overtaken, Typed, mistakes_in, save_manuscript
from lessons.authoring.pasting import pasted_markdown
from lessons.authoring.views.lookup import refusals_in, with_lesson
from lessons.catalog.models import Lesson
from lessons.form_errors import error_text
from lessons.pages.fields import read_fields
from lessons.pages.refusals import refusal

# Word's HTML is many times as long as its text.
MAX_CLIPBOARD_LENGTH = 2_000_000


@never_cache
@require_safe
@with_lesson
def editor(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    context = {
        "lesson": lesson,
        "manuscript": lesson.manuscript,
        "problems": mistakes_in(lesson, request.user.pk),
        "tutorial": tutorial_url(),
        "urls": {"login": resolve_url(settings.LOGIN_URL)},
        "menu": BLOCK_MENU,
        "image_form": ImageForm(),
    }
    return render(request, "lessons/authoring/editor.html", context)


@require_POST
@with_lesson
def save(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    # Any page delivers text that the browser has kept, and names it as it does a block's fields.
    form = SaveForm(request.POST.dict() | read_fields(request))
    if not form.is_valid():
        return _refused(request, form)
    try:
        manuscript = save_manuscript(lesson, Typed(**form.cleaned_data))
    except Overtaken as clash:
        return JsonResponse({"version": clash.manuscript.version, "source": clash.manuscript.source}, status=409)
    problems = render_to_string("lessons/authoring/problems.html", {"problems": mistakes_in(lesson, request.user.pk)})
    return JsonResponse({"version": manuscript.version, "problems": problems})


@require_POST
@with_lesson
def insert(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    form = InsertForm(request.POST)
    if not form.is_valid():
        return _refused(request, form)
    source, kind, line = (form.cleaned_data[name] for name in ("source", "kind", "line"))
    return JsonResponse({"text": example_for(lesson, source, kind), "line": line_for_block(source, line)})


@require_POST
@with_lesson
def paste(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    html, text = request.POST.get("html", ""), request.POST.get("text", "")
    html, text = (content if len(content) <= MAX_CLIPBOARD_LENGTH else "" for content in (html, text))
    return JsonResponse({"text": pasted_markdown(html, text)})


@require_POST
@with_lesson
def image(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    form = ImageForm(request.POST, request.FILES)
    if form.is_valid():
        with refusals_in(form, "image"):
            text = add_image(lesson.course, form.cleaned_data["image"], form.cleaned_data["description"])
            return JsonResponse({"text": f"{text}\n"})
    return _refused(request, form)


def _refused(request: HttpRequest, form: BaseForm) -> HttpResponse:
    return refusal(request, error_text(form), 422)
