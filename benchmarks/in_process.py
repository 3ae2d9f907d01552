"""Requests that the benchmark's own process answers, on the site's database. There it can see their queries."""

from django import test
from django.contrib.messages import WARNING, get_messages

from benchmarks.client import Client, Refused, Reply, Request


class InProcess(Client):
    def __init__(self, session: str = "") -> None:
        self.session = session

    def send(self, request: Request) -> Reply:
        method, kind = "GET" if request.body is None else "POST", request.headers.get("Content-Type", "")
        response = test.Client().generic(method, request.path, request.body or b"", kind, headers=request.headers)
        # Some views redirect to the same place whether or not they did what was asked.
        for message in get_messages(response.wsgi_request):
            if message.level >= WARNING:
                raise Refused(f"{request.path}: {message}")
        headers = {**response.headers, "Set-Cookie": response.cookies.output(header="").strip()}
        return Reply(response.status_code, headers, b"".join(response))
