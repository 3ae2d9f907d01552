"""Checks a value that a guest has sent. One of the wrong shape raises ValueError or TypeError."""

import json
import math
from typing import Any

from lessons.plain_text import storable

MAX_MESSAGE = 4 * 1024 * 1024


def storable_json(data: Any) -> Any:
    match data:
        case str():
            return storable(data)
        case float() if not math.isfinite(data):
            return None
        case list():
            return [storable_json(item) for item in data]
        case dict():
            return {storable_json(key): storable_json(item) for key, item in data.items()}
    return data


def text(data: object, length: int) -> str:
    if not isinstance(data, str):
        raise TypeError("expected text")
    return storable(data[:length])


def whole_number(data: object) -> int:
    if type(data) is not int or not 0 <= data < 2**31:
        raise ValueError("expected a whole number")
    return data


def read_message(message: str) -> Any:
    if len(message) > MAX_MESSAGE:
        raise ValueError("the message is too large")
    return json.loads(message)
