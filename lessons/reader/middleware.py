from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation

from lessons.reader.storage import COOKIE, is_logged_in, preferences_of

View = Callable[[HttpRequest], HttpResponseBase]

STYLESHEET_PATH = "preferences/style.css"


def reader(get_response: View) -> View:
    """Answers in the reader's language, and takes a visitor's cookie away once they have logged in."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        # Looking at the session would cost queries and add `Vary: Cookie` to a file that is the same for everyone.
        if request.path_info.endswith(STYLESHEET_PATH):
            return get_response(request)
        if language := preferences_of(request).language:
            with translation.override(language):
                response = get_response(request)
        else:
            response = get_response(request)
        if COOKIE in request.COOKIES and is_logged_in(request):
            response.delete_cookie(COOKIE, samesite="Lax")
        return response

    return middleware
