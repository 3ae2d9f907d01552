"""A lesson's images. The address holds the content's digest, which only those who may read the lesson are told."""

from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_safe

from lessons.catalog.models import Course, File, Revision
from lessons.catalog.sheets import published_sheet
from lessons.format.markdown import IMAGE_TYPES


@require_safe
def image(request: HttpRequest, digest: str, suffix: str) -> HttpResponse:
    if suffix not in IMAGE_TYPES or not (request.user.is_authenticated or _is_open_to_visitors(digest)):
        raise Http404
    headers = {
        "Cache-Control": "private, max-age=31536000, immutable",
        # An SVG that is opened on its own must run no script and load nothing.
        "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
        "X-Content-Type-Options": "nosniff",
    }
    return HttpResponse(bytes(get_object_or_404(File, pk=digest).content), IMAGE_TYPES[suffix], headers=headers)


def _is_open_to_visitors(digest: str) -> bool:
    """Whether the file belongs to a course of which they may read a lesson."""
    published = Revision.objects.filter(lesson__course__audience=Course.Audience.PUBLIC, digest=F("lesson__digest"))
    revisions = published.filter(files__icontains=digest).values_list("digest", flat=True)
    return any(published_sheet(revision).about.public for revision in revisions)
