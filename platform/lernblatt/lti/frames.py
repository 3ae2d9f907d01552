"""The site inside a platform's frame: who may frame it, and cookies that work there.

Browsers keep SameSite=Lax cookies from a frame on another site. Most allow partitioned ones, which exist only under
that one site. So a login in such a frame is a separate login, and the site's own cookies stay as they are.
"""

from csp.constants import SELF
from django.http import HttpRequest, HttpResponseBase

from lernblatt.accounts.middleware import View
from lernblatt.lti.models import Platform

# Where the first comes back, ordinary cookies work. The second is partitioned, and so marks requests from a frame.
PLAIN_COOKIE = "lti_plain"
FRAME_COOKIE = "lti_frame"


def inside_platforms(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if FRAME_COOKIE in request.COOKIES or FRAME_COOKIE in response.cookies:
            for cookie in response.cookies.values():
                # Python's cookies know the attribute only from 3.14 on.
                cookie.update({"samesite": "None; Partitioned", "secure": "true"})
        if _may_be_framed(request) and not hasattr(response, "_csp_replace"):
            origins = {origin for platform in Platform.objects.defer("key_set") for origin in platform.origins}
            vars(response)["_csp_replace"] = {"frame-ancestors": [SELF, *sorted(origins)]}
        return response

    return middleware


def _may_be_framed(request: HttpRequest) -> bool:
    if destination := request.META.get("HTTP_SEC_FETCH_DEST"):
        return destination in ("iframe", "frame")
    # Over plain HTTP, browsers do not say where a page is going.
    launched = PLAIN_COOKIE in request.COOKIES or request.path_info.startswith("/lti/")
    return launched and "text/html" in request.META.get("HTTP_ACCEPT", "")
