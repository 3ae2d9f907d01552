import shutil
from http import HTTPStatus

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_safe

from lessons import sandbox

# Less than this is gone with the next class's saves, or the next upload.
LEAST_FREE_BYTES = 20 * 2**20


@require_safe
def health(request: HttpRequest) -> JsonResponse:
    parts = {"database": _database(), "sandbox": _sandbox()}
    is_well = set(parts.values()) == {"ok"}
    return JsonResponse(parts, status=HTTPStatus.OK if is_well else HTTPStatus.SERVICE_UNAVAILABLE)


def _sandbox() -> str:
    if not sandbox.is_built():
        return "not built yet"
    return "ok" if sandbox.is_healthy() else "failing"


def _database() -> str:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except Error:
        return "failing"
    if connection.vendor == "sqlite" and shutil.disk_usage(settings.DATA_DIR).free < LEAST_FREE_BYTES:
        return "disk full"
    return "ok"
