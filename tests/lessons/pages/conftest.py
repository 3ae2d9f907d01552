import pytest

from lessons.work.policy import get_policy
from lessons.work.terms import Terms


@pytest.fixture
def reader(client, student, make_lesson):
    """A logged-in student's client, with the small lesson published."""
    make_lesson()
    client.force_login(student)
    return client


@pytest.fixture
def post(reader):
    """Sends fields to one of a block's addresses, as the page's script does."""

    def send(address, fields=None, *, script=True, **more):
        data = {f"a.{name}": text for name, text in (fields or {}).items()} | {"writer": "tab"} | more
        headers = {"HX-Request": "true"} if script else {}
        return reader.post(f"/lessons/probe/blocks/{address}/", data, headers=headers)

    return send


@pytest.fixture
def set_terms(monkeypatch):
    return lambda **terms: monkeypatch.setattr(type(get_policy()), "terms", lambda *_: Terms(**terms))
