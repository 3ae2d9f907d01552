"""A row of the tables in this package: one request, who sends it, and what must come of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from django.urls import reverse

from benchmarks.client import HTMX, Request, encode
from benchmarks.school import School
from tests.whole_site.school import all_urls

VISITOR, STUDENT, TEACHER, ADMINISTRATOR = "visitor", "student", "teacher", "administrator"
# The reasons that free a request from the bound of 30 ms.
BATCH, HASH = "batch job", "hashes a password"
PARAMETERS = all_urls()


class Ask:
    """What a request has of its own. An argument of its address that is not named is `School.arguments`'."""

    def __init__(
        self,
        form: Mapping[str, Any] | None = None,
        *,
        query: Mapping[str, Any] | None = None,
        session: str = "",
        headers: Mapping[str, str] | None = None,
        **arguments: Any,
    ) -> None:
        self.form, self.query, self.session = form or {}, query, session
        self.headers, self.arguments = headers or {}, arguments


@dataclass(frozen=True)
class Step:
    method: str
    url: str
    who: str
    # A function runs before each request, untimed. What it creates is removed afterwards: see `School.tidy`.
    ask: Ask | Callable[[School], Ask] = field(default_factory=Ask)
    # Tells the steps of one address apart.
    about: str = ""
    htmx: bool = False
    # The time goes on until the page has its result.
    polls: bool = False

    # The outcome. Without `to`, the name of the address that it redirects to, the reply must have this status.
    to: str = ""
    status: int = 200
    # A regular expression that the reply must hold.
    shows: str = ""
    # Any other POST must write to the database.
    only_reads: bool = False

    # Taken with the class of 30, the lecture of 300, or both.
    sizes: tuple[int, ...] = (30,)
    slow: str = ""
    # In ms, for a slow step that has a bound all the same.
    at_most: float | None = None
    # A bound on the ratio to the bare view, in place of one on the time.
    ratio: float | None = None
    most_queries: int | None = None
    # In each pass, where the usual number does not suit.
    rounds: int | None = None
    # The bare view that prints 6,000 cells is the baseline.
    grid: bool = False

    def name(self, size: int) -> str:
        address = "" if self.ratio else f"{self.method} `{self.url}`"
        return ", ".join(filter(None, [address, self.about, "" if self.sizes == (30,) else f"{size} students"]))

    def request(self, school: School) -> Request:
        ask = self.ask(school) if callable(self.ask) else self.ask
        arguments = school.arguments | ask.arguments
        path = reverse(self.url, kwargs={name: arguments[name] for name in PARAMETERS[self.url]}, query=ask.query)
        form = ask.form if self.method == "POST" else None
        headers = {**(HTMX if self.htmx else {}), **ask.headers}
        return encode(path, ask.session or school.sessions[self.who], form, headers)


def get(*row: Any, **options: Any) -> Step:
    return Step("GET", *row, **options)


def post(*row: Any, **options: Any) -> Step:
    return Step("POST", *row, **options)
