"""Tells a page that is already open who is logged in now."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


@require_safe
@never_cache
def session(request: HttpRequest) -> HttpResponse:
    """A new login brings a new CSRF token, and a reload to fetch it would cost the student their place."""
    return JsonResponse({"user": str(request.user.pk or ""), "token": get_token(request)})
