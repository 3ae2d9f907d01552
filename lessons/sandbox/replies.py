"""Recorded replies for boto3. docs/sandbox.md describes the format, and guest/playback.py follows it."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

Recordings = Sequence[Mapping[str, Any]]


@cache
def load_replies(path: Path) -> Recordings:
    recordings: Recordings = json.loads(path.read_bytes())
    return recordings


def recordings_for(recordings: Recordings, service: str, operation: str) -> Recordings:
    return [one for one in recordings if (one.get("service"), one.get("operation")) == (service, operation)]
