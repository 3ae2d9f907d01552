"""The one way out: JSON messages to the host, each of which carries the events since the last."""

from json import JSONDecoder, JSONEncoder
from typing import Any

import wit_world  # type: ignore[import-not-found]

_encode = JSONEncoder(default=str, check_circular=False).encode
_decode = JSONDecoder().decode
events: list[list[Any]] = []
# An instance that is cut off cannot be read, so the host asks for each event at once when that would lose it.
eager = False


def pack(kind: str, data: object) -> str:
    text = _encode([kind, data, events])
    events.clear()
    return text


def send(kind: str, data: object = None) -> Any:
    return _decode(wit_world.ask(pack(kind, data)))


def emit(kind: str, data: object) -> None:
    events.append([kind, data])
    if eager or len(events) >= 64:
        wit_world.ask(pack("events", None))
