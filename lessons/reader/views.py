from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from lessons.reader.preferences import read_choices
from lessons.reader.stylesheet import stylesheet


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def show_stylesheet(request: HttpRequest) -> HttpResponse:
    return HttpResponse(stylesheet(read_choices(request.GET.dict())), content_type="text/css")
