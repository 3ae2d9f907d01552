from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils.module_loading import import_string
from django.views.decorators.csrf import csrf_exempt


def on_first_use(name: str) -> Callable[..., HttpResponse]:
    """A site without LTI never loads the libraries for it, which take memory and time in every process."""

    def view(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response: HttpResponse = import_string(f"lernblatt.lti.views.{name}")(request, **arguments)
        return response

    return view


app_name = "lti"
urlpatterns = [
    path("jwks/", on_first_use("launching.key_set"), name="jwks"),
    # A platform's pages post to these two. The state cookie and the nonce do the work of a CSRF token.
    path("login/", csrf_exempt(on_first_use("launching.login")), name="login"),
    path("launch/", csrf_exempt(on_first_use("launching.launch")), name="launch"),
    path("groups/<int:group_id>/choose/", on_first_use("choosing.choose"), name="choose"),
    path("assignments/<int:assignment_id>/", on_first_use("teaching.link"), name="link"),
    path("assignments/<int:assignment_id>/retry/", on_first_use("teaching.retry"), name="retry"),
    path("assignments/<int:assignment_id>/members/", on_first_use("teaching.read_members"), name="members"),
    path("platforms/", on_first_use("platforms.platforms"), name="platforms"),
    path("platforms/invite/", on_first_use("platforms.invite"), name="invite"),
    path("platforms/new/", on_first_use("platforms.edit"), name="new"),
    path("platforms/<int:platform_id>/", on_first_use("platforms.edit"), name="edit"),
    path("platforms/<int:platform_id>/remove/", on_first_use("platforms.remove"), name="remove"),
    path("register/<slug:secret>/", on_first_use("platforms.register"), name="register"),
]
