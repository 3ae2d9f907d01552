"""A browser's requests, with as little work of its own as possible, since it shares the cores with the server."""

import gzip
import html
import re
import time
import uuid
from collections.abc import Mapping
from http.client import HTTPConnection
from typing import Any, NamedTuple
from urllib.parse import urlencode

from urllib3 import encode_multipart_formdata

TOKEN = "b" * 32
HTMX = {"HX-Request": "true"}
_POLL = re.compile(r'data-poll="([^"]+)"')


class Refused(Exception):
    pass


class Request(NamedTuple):
    path: str
    headers: dict[str, str]
    # None for a GET.
    body: bytes | None = None


class Reply(NamedTuple):
    status: int
    headers: Any
    # As it was sent.
    body: bytes

    @property
    def text(self) -> str:
        body = gzip.decompress(self.body) if self.headers.get("Content-Encoding") else self.body
        return body.decode(errors="replace")


def cookies(session: str) -> dict[str, str]:
    return {"Cookie": f"csrftoken={TOKEN}; sessionid={session}"}


def encode(path: str, session: str, form: Mapping[str, Any] | None, headers: Mapping[str, str]) -> Request:
    """A file in the form is a tuple of name and content."""
    headers = {**cookies(session), "Accept-Encoding": "gzip", **headers}
    if form is None:
        return Request(path, headers)
    fields = {**form, "csrfmiddlewaretoken": TOKEN}
    if any(isinstance(value, tuple) for value in fields.values()):
        body, kind = encode_multipart_formdata(fields)
    else:
        body, kind = urlencode(fields, doseq=True).encode(), "application/x-www-form-urlencoded"
    return Request(path, headers | {"Content-Type": kind}, body)


def one_tab() -> dict[str, object]:
    """Every row that the benchmark's sites hold was last saved by this tab, so no save meets a conflict."""
    return {"writer": "bench", "sequence": time.time_ns() // 10**6 % 2**30, "request": uuid.uuid4().hex}


def edit(fields: Mapping[str, str]) -> dict[str, object]:
    """A block's form."""
    return {f"a.{name}": text for name, text in fields.items()} | one_tab()


class Client:
    def __init__(self, port: int, session: str = "") -> None:
        self.connection, self.session = HTTPConnection("127.0.0.1", port, timeout=120), session

    def send(self, request: Request) -> Reply:
        try:
            method = "GET" if request.body is None else "POST"
            self.connection.request(method, request.path, request.body, request.headers)
            response = self.connection.getresponse()
            return Reply(response.status, response.headers, response.read())
        except Exception:
            self.connection.close()
            raise

    def request(self, path: str, form: Mapping[str, Any] | None = None, *, htmx: bool = False) -> Reply:
        reply = self.send(encode(path, self.session, form, HTMX if htmx else {}))
        if reply.status >= 400 or "/login/?next=" in reply.headers.get("Location", ""):
            raise Refused(f"{reply.status} for {path}")
        return reply

    def result_of(self, reply: Reply) -> Reply:
        """Asks for the result of running or handing in code as the page does, until it is there."""
        while poll := _POLL.search(reply.text):
            time.sleep(0.1)
            reply = self.request(html.unescape(poll[1]), htmx=True)
        return reply

    def finish(self, path: str, form: Mapping[str, Any]) -> str:
        return self.result_of(self.request(path, form, htmx=True)).text
