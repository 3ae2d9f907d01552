"""A browser's requests, with as little work of its own as possible, since it shares the cores with the server."""

import gzip
import html
import re
import time
from collections.abc import Mapping
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlencode

TOKEN = "b" * 32
_POLL = re.compile(r'data-poll="([^"]+)"')


class Refused(Exception):
    pass


class Client:
    def __init__(self, port: int, session: str = "", *, compressed: bool = True) -> None:
        self._connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self._headers = {
            "Cookie": f"csrftoken={TOKEN}; sessionid={session}",
            "Accept-Encoding": "gzip" if compressed else "identity",
        }
        self._saves = count(1)

    def request(self, path: str, form: Mapping[str, object] | None = None, *, htmx: bool = False) -> bytes:
        """The body as it was sent."""
        headers, body = self._headers | ({"HX-Request": "true"} if htmx else {}), None
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            body = urlencode({**form, "csrfmiddlewaretoken": TOKEN}, doseq=True).encode()
        try:
            self._connection.request("GET" if form is None else "POST", path, body, headers)
            response = self._connection.getresponse()
            content = response.read()
        except Exception:
            self._connection.close()
            raise
        if response.status >= 400 or "/login/?next=" in response.headers.get("Location", ""):
            raise Refused(f"{response.status} for {path}")
        return content

    def text(self, path: str, form: Mapping[str, object] | None = None, *, htmx: bool = False) -> str:
        content = self.request(path, form, htmx=htmx)
        return (gzip.decompress(content) if content.startswith(b"\x1f\x8b") else content).decode(errors="replace")

    def edit(self, fields: Mapping[str, str]) -> dict[str, object]:
        """A block's form, as one tab sends it. Every row that the benchmark's sites hold was last saved by this tab."""
        sequence = time.time_ns() // 10**6 % 2**30 + next(self._saves)
        named = {f"a.{name}": text for name, text in fields.items()}
        return {**named, "writer": "bench", "sequence": sequence, "request": sequence}

    def finish(self, path: str, form: Mapping[str, object]) -> str:
        """Runs or hands in code, and asks for the result as the page does until it is there."""
        page = self.text(path, form, htmx=True)
        while poll := _POLL.search(page):
            time.sleep(0.1)
            page = self.text(html.unescape(poll[1]), htmx=True)
        return page
