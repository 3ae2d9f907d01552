"""A virtual clock with a time zone, and randomness that follows from a seed."""

import os
import random
import sys
import time
from collections.abc import Callable
from typing import Any

from . import channel

# The host answers this with the processor time used.
_processor_time = time.monotonic
_gmtime = time.gmtime
_strftime = time.strftime
_seed = random.Random.seed

ZONE = "Europe/Berlin"
moment = 1_800_000_000.0
origin = moment
# In a cell, computing takes time as well. In grading only sleep does, so that results are exact.
ticking = False
# Whether a service owns the clock.
led = False
_entropy: random.Random | None = None
_entropy_seed = 0


def start(at: float) -> None:
    global moment, origin
    moment = origin = at


def seed(number: int) -> None:
    global _entropy, _entropy_seed
    random.seed(number)
    _entropy, _entropy_seed = None, number


def urandom(size: int) -> bytes:
    global _entropy
    _entropy = _entropy or random.Random(f"entropy {_entropy_seed}")
    return _entropy.randbytes(size)


def now() -> float:
    return moment + _processor_time() if ticking else moment


def monotonic() -> float:
    return moment - origin + (_processor_time() if ticking else 0.0)


def sleep(seconds: float, /) -> None:
    global moment
    if not hasattr(seconds, "__float__"):
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer or float")
    if not 0 <= seconds < 1e10:
        raise ValueError("sleep length must be non-negative" if seconds < 0 else "sleep length is too large")
    moment = channel.send("sleep", float(seconds))[1] if led else moment + float(seconds)


def localtime(seconds: float | None = None, /) -> time.struct_time:
    from datetime import datetime
    from zoneinfo import ZoneInfo

    local = datetime.fromtimestamp((now() if seconds is None else seconds) // 1, ZoneInfo(ZONE))
    offset: Any = local.utcoffset()
    return time.struct_time((*local.timetuple(), local.tzname(), int(offset.total_seconds())))


def mktime(fields: tuple[Any, ...], /) -> float:
    from datetime import datetime, timedelta
    from zoneinfo import ZoneInfo

    year, month, day, hours, minutes, seconds = fields[:6]
    first = datetime(year, month, 1, tzinfo=ZoneInfo(ZONE))
    return (first + timedelta(days=day - 1, hours=hours, minutes=minutes, seconds=seconds)).timestamp()


def strftime(pattern: str, fields: Any = None, /) -> str:
    fields = fields or localtime()
    if getattr(fields, "tm_zone", None) and fields.tm_gmtoff is not None:
        hours, minutes = divmod(abs(fields.tm_gmtoff) // 60, 60)
        offset = f"{'-' if fields.tm_gmtoff < 0 else '+'}{hours:02}{minutes:02}"
        pattern = "%%".join(part.replace("%z", offset).replace("%Z", fields.tm_zone) for part in pattern.split("%%"))
    return _strftime(pattern, fields)


def name_zone() -> None:
    """Needs the time zones, which are loaded after the clock is installed."""
    winter, summer = sorted((localtime(1_800_000_000), localtime(1_815_000_000)), key=lambda t: t.tm_gmtoff)
    vars(time).update(
        timezone=-winter.tm_gmtoff,
        altzone=-summer.tm_gmtoff,
        daylight=int(winter.tm_gmtoff != summer.tm_gmtoff),
        tzname=(winter.tm_zone, summer.tm_zone),
    )


class _Builtin:
    """Unlike a function, this does not become a method when a class stores it, as logging.Formatter does."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function

    def __call__(self, *arguments: Any) -> Any:
        return self.function(*arguments)


def install() -> None:
    asctime = time.asctime
    functions: dict[str, Callable[..., Any]] = {
        "time": now,
        "time_ns": lambda: round(now() * 1e6) * 1000,
        "monotonic": monotonic,
        "monotonic_ns": lambda: round(monotonic() * 1e9),
        "perf_counter": monotonic,
        "perf_counter_ns": lambda: round(monotonic() * 1e9),
        "process_time": _processor_time,
        "sleep": sleep,
        "localtime": localtime,
        "gmtime": lambda seconds=None: _gmtime(now() if seconds is None else seconds),
        "mktime": mktime,
        "strftime": strftime,
        "asctime": lambda fields=None: asctime(fields or localtime()),
        "ctime": lambda seconds=None: asctime(localtime(seconds)),
    }
    vars(time).update({name: _Builtin(function) for name, function in functions.items()})
    # The C versions of these know neither this clock nor any zone; without them Python uses its own.
    for name in ("datetime", "zoneinfo"):
        sys.modules.pop(name, None)
        sys.modules[f"_{name}"] = None  # type: ignore[assignment]

    def reseed(self: random.Random, a: Any = None, version: int = 2) -> None:
        _seed(self, urandom(16) if a is None else a, version)

    random.Random.seed = reseed  # type: ignore[method-assign]
    vars(random).update(_urandom=urandom, seed=vars(random)["_inst"].seed)
    vars(os).update(urandom=urandom)
