"""The preferences are a page of plain forms. With JavaScript the same forms open beside any page and save at once."""

from urllib.parse import urlencode

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import get_script_prefix, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from lessons.reader.forms import PreferencesForm
from lessons.reader.markup import root_attributes
from lessons.reader.preferences import LANGUAGES, Preferences, read_choices
from lessons.reader.presets import PRESETS, reset
from lessons.reader.schemes import SCHEMES
from lessons.reader.storage import preferences_of, save_preferences
from lessons.reader.stylesheet import stylesheet, stylesheet_url


def from_panel(request: HttpRequest) -> bool:
    return "X-Panel" in request.headers


def way_back(request: HttpRequest) -> str:
    url = request.POST.get("next") or request.GET.get("next") or request.headers.get("Referer", "")
    return url if url_has_allowed_host_and_scheme(url, request.get_host()) else get_script_prefix()


def saved(request: HttpRequest, preferences: Preferences, then: str = "") -> HttpResponse:
    response: HttpResponse
    if from_panel(request):
        shown = {"stylesheet": stylesheet_url(preferences), "attributes": root_attributes(preferences)}
        response = JsonResponse({**shown, "values": preferences._asdict()})
    else:
        response = redirect(then or f"{reverse('lessons:preferences')}?{urlencode({'next': way_back(request)})}")
    save_preferences(request, response, preferences)
    return response


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def edit_preferences(request: HttpRequest) -> HttpResponse:
    current = preferences_of(request)
    form = PreferencesForm(request.POST or None, initial=current._asdict(), auto_id="preference-%s")
    if form.is_valid():
        return saved(request, current._replace(**form.cleaned_data))
    if form.errors and from_panel(request):
        return JsonResponse({"refusal": next(iter(form.errors.values()))[0]}, status=422)
    context = {
        "form": form,
        "presets": PRESETS,
        "schemes": SCHEMES,
        "languages": LANGUAGES if "lessons.reader.middleware.reader" in settings.MIDDLEWARE else {},
        "language": get_language(),
        "next": way_back(request),
    }
    return render(request, "lessons/reader/panel.html" if from_panel(request) else "lessons/reader/page.html", context)


@require_POST
def apply_preset(request: HttpRequest, name: str) -> HttpResponse:
    if name not in PRESETS:
        raise Http404
    return saved(request, PRESETS[name].applied_to(preferences_of(request)))


@require_POST
def choose_language(request: HttpRequest, language: str) -> HttpResponse:
    if language not in LANGUAGES:
        raise Http404
    return saved(request, preferences_of(request)._replace(language=language))


@require_POST
def reset_preferences(request: HttpRequest) -> HttpResponse:
    return saved(request, reset(preferences_of(request)))


@require_POST
def decline_invitation(request: HttpRequest) -> HttpResponse:
    return saved(request, preferences_of(request), then=way_back(request))


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def show_stylesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(stylesheet(read_choices(request.GET.dict())), content_type="text/css")
