"""Picks the recorded reply for a call. Recordings are an author's, so they are worked through in here."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from fnmatch import fnmatchcase
from string import Template
from typing import Any

from . import channel

Data = Mapping[str, Any]


class Playback:
    """One run's way through the recordings."""

    def __init__(self) -> None:
        self._played: Counter[tuple[str, str, int]] = Counter()
        self._remembered: defaultdict[str, list[Data]] = defaultdict(list)

    def answer(self, service: str, operation: str, params: Data) -> Data | None:
        for index, recording in enumerate(channel.send("recordings", [service, operation])):
            if _fits(recording.get("params", {}), params):
                replies = recording["replies"]
                reply = replies[min(self._played[service, operation, index], len(replies) - 1)]
                self._played[service, operation, index] += 1
                return self._play(reply, params)
        return None

    def _play(self, reply: Data, params: Data) -> Data:
        if "remember" in reply:
            params = self._remember(self._remembered[reply["remember"]], params, reply.get("once_per", ""))
        body = self._fill(reply.get("body", ""), params)
        return {
            "status": reply.get("status", 200),
            "headers": reply.get("headers", {}),
            "lost": reply.get("lost", False),
            "body": body if isinstance(body, str) else json.dumps(body),
        }

    @staticmethod
    def _remember(calls: list[Data], params: Data, key: str) -> Data:
        if key in params and (same := next((call for call in calls if call.get(key) == params[key]), None)):
            return same
        calls.append({**params, "number": len(calls) + 1})
        return calls[-1]

    def _fill(self, body: Any, params: Data) -> Any:
        match body:
            case str():
                return Template(body).safe_substitute(params)
            case {"$count": name}:
                return str(len(self._remembered[name]))
            case {"$each": name, "item": item, "limit": limit}:
                calls = self._remembered[name][: params.get(limit, 1)]
                return [self._fill(item, call) for call in calls]
            case dict():
                return {key: self._fill(value, params) for key, value in body.items()}
            case list():
                return [self._fill(value, params) for value in body]
        return body


def _fits(pattern: object, value: object) -> bool:
    match pattern, value:
        case dict(wanted), dict(given):
            return all(
                any(_matches(name, key) and _fits(part, given[name]) for name in given) for key, part in wanted.items()
            )
        case str(wildcards), str(text):
            return _matches(text, wildcards)
    return pattern == value


def _matches(text: str, pattern: str) -> bool:
    """fnmatch compiles each pattern, anew in every run, so the plain ones do without it."""
    start, star, end = pattern.partition("*")
    if "*" in end or "?" in pattern or "[" in pattern:
        return fnmatchcase(text, pattern)
    return text.startswith(start) and text[len(start) :].endswith(end) if star else text == pattern
