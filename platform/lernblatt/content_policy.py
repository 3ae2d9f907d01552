from functools import cache

from csp.constants import HEADER
from csp.middleware import CSPMiddleware, PolicyParts
from csp.utils import build_policy
from django.http import HttpRequest, HttpResponseBase

_usual_policy = cache(build_policy)


class ContentPolicyMiddleware(CSPMiddleware):
    """django-csp builds the header anew for each response. Only a few LTI pages need that."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if self.get_policy_parts(request, response) != PolicyParts():
            return super().process_response(request, response)
        response.setdefault(HEADER, _usual_policy())
        return response
