"""A lesson's images. The address holds the content's digest, which only those who may read the lesson are told."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from lessons.catalog.models import File
from lessons.format.markdown import IMAGE_TYPES


@require_safe
def image(request: HttpRequest, digest: str, suffix: str) -> HttpResponse:
    if suffix not in IMAGE_TYPES:
        raise Http404
    headers = {
        "Cache-Control": "private, max-age=31536000, immutable",
        # An SVG that is opened on its own must run no script and load nothing.
        "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
        "X-Content-Type-Options": "nosniff",
    }
    return HttpResponse(bytes(get_object_or_404(File, pk=digest).content), IMAGE_TYPES[suffix], headers=headers)
