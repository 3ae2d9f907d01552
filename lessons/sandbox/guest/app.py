"""The entry point. Importing it prepares the snapshot that every instance starts from."""

import gc
import json
import os
import sys
from collections.abc import Callable

from . import clock, library

# The clock comes first, since modules keep what they find in `time` when they are imported.
clock.install()
library.freeze()
library.preload()
clock.name_zone()

from . import channel, chart, console, host, refusals, service, student  # noqa: E402

sys.modules.update(chart=chart, host=host)
if "boto3" in sys.modules:
    from . import recorded

    recorded.install()
library.forget_files()
refusals.install()
console.install()

OPERATIONS: dict[str, Callable[..., object]] = {
    "run": student.run,
    "call": student.call,
    "start": service.start,
    "serve": service.serve,
}


class WitWorld:
    def handle(self, request: str) -> str:
        operation, arguments = json.loads(request)
        return channel.pack("done", OPERATIONS[operation](**arguments))


os.environ.clear()
student.rehearse()
# A collection would write to every object, and so copy the whole snapshot for each run.
gc.collect()
gc.freeze()
# With the heap's gaps filled, a run's objects lie together on a few new pages instead of on hundreds of copied ones.
_filling = [bytes(size) for size in range(2, 480, 16) for _ in range(200_000 // (size + 20))]
