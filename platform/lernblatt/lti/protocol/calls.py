"""Every request to a platform goes through here."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeVar

import requests
from django.core.cache import cache
from pylti1p3.contrib.django.service_connector import DjangoServiceConnector
from pylti1p3.exception import LtiServiceException
from pylti1p3.service_connector import TServiceConnectorResponse
from requests.structures import CaseInsensitiveDict
from requests.utils import parse_header_links

from lernblatt.lti.models import Platform, Problem
from lernblatt.lti.origins import origin_of
from lernblatt.lti.protocol.failures import CallFailed, calling
from lernblatt.lti.protocol.keys import signing_registration

T = TypeVar("T")

# Seconds to connect, and to wait for an answer.
TIMEOUT = (5.0, 15.0)


class PlatformSession(requests.Session):
    """Calls only these origins, whatever address a platform names or redirects to, and never waits for ever."""

    def __init__(self, origins: Collection[str]) -> None:
        super().__init__()
        self.origins = origins
        self.headers["User-Agent"] = "Lernblatt"

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        if origin_of(request.url or "") not in self.origins:
            raise CallFailed(Problem.FOREIGN)
        # A redirected POST would turn into a GET, and a login page would then pass for success.
        options.update(timeout=TIMEOUT, allow_redirects=options.get("allow_redirects") and request.method == "GET")
        response = super().send(request, **options)
        if response.is_redirect and request.method != "GET":
            raise CallFailed(Problem.GARBLED)
        return response


class Connector(DjangoServiceConnector):
    """Once `get_access_token` has been called, threads can share it without touching the database."""

    def __init__(self, platform: Platform, session: PlatformSession) -> None:
        super().__init__(signing_registration(platform), session)
        self.platform = platform
        self.tokens: dict[tuple[str, ...], str] = {}
        self.dropped = False

    def get_access_token(self, scopes: Sequence[str]) -> str:
        if tuple(scopes) not in self.tokens:
            try:
                self.tokens[tuple(scopes)] = super().get_access_token(scopes)
            except LtiServiceException as error:
                # OAuth refuses a client or a scope with 400.
                if error.response.status_code == 400:
                    raise CallFailed(Problem.DENIED) from error
                raise
        return self.tokens[tuple(scopes)]

    def drop_tokens(self) -> bool:
        """A token may run out or be withdrawn early, so a denied call is worth one more try. True the first time."""
        if self.dropped or not self.tokens:
            return False
        cache.delete_many([self._get_cache_key(self._scope_key(scopes)) for scopes in self.tokens])
        self.tokens, self.dropped = {}, True
        return True

    def call(self, request: Callable[[], T]) -> T:
        try:
            with calling():
                return request()
        except CallFailed as failure:
            if failure.problem == Problem.DENIED and self.drop_tokens():
                return self.call(request)
            raise

    def make_service_request(self, scopes: Sequence[str], url: str, **options: Any) -> TServiceConnectorResponse:
        answer = super().make_service_request(scopes, url, **options)
        # The library misses `rel=next` without quotes, and would take the first page for the whole list.
        links = parse_header_links(CaseInsensitiveDict(answer["headers"]).get("Link", ""))
        answer["next_page_url"] = next((link["url"] for link in links if link.get("rel") == "next"), None)
        return answer

    def _get_cache_key(self, scope_key: str) -> str:
        # The library's own key would let two registrations with one issuer share a token.
        return f"lti-token-{self.platform.pk}-{scope_key}"
