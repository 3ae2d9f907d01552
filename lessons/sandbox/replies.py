"""Recorded replies for boto3. docs/sandbox.md describes the format."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from string import Template
from typing import Any

Data = Mapping[str, Any]


@cache
def load_replies(path: Path) -> list[Data]:
    recordings: list[Data] = json.loads(path.read_bytes())
    return recordings


class Playback:
    """One run's way through the recordings."""

    def __init__(self, recordings: Sequence[Data]) -> None:
        self._recordings = recordings
        self._played: Counter[int] = Counter()
        self._remembered: defaultdict[str, list[Data]] = defaultdict(list)

    def answer(self, service: str, operation: str, params: Data) -> Data | None:
        for index, recording in enumerate(self._recordings):
            same_call = (recording["service"], recording["operation"]) == (service, operation)
            if same_call and _fits(recording.get("params", {}), params):
                replies = recording["replies"]
                reply = replies[min(self._played[index], len(replies) - 1)]
                self._played[index] += 1
                return self._play(reply, params)
        return None

    def _play(self, reply: Data, params: Data) -> Data:
        if "remember" in reply:
            params = self._remember(self._remembered[reply["remember"]], params, reply.get("once_per", ""))
        if reply.get("lost"):
            return {"lost": True}
        body = self._fill(reply.get("body", ""), params)
        return {
            "status": reply.get("status", 200),
            "headers": reply.get("headers", {}),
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
                calls = self._remembered[name][: min(params.get(limit, 1), 10)]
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
                any(fnmatchcase(name, key) and _fits(part, given[name]) for name in given)
                for key, part in wanted.items()
            )
        case str(wildcards), str(text):
            return fnmatchcase(text, wildcards)
    return pattern == value
