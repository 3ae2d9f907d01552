"""The entry point. Importing it prepares the snapshot that every instance starts from."""

import gc
import json
import os
import sys

from . import channel, chart, clock, console, host, library, refusals, service, student

sys.modules.update(chart=chart, host=host)
library.freeze()
clock.install()
library.preload()
if "boto3" in sys.modules:
    from . import recorded

    recorded.install()
library.forget_files()
refusals.install()
console.install()

OPERATIONS = {"run": student.run, "call": student.call, "start": service.start, "serve": service.serve}


class WitWorld:
    def handle(self, request: str) -> str:
        operation, arguments = json.loads(request)
        return channel.pack("done", OPERATIONS[operation](**arguments))  # type: ignore[operator]


os.environ.clear()
sys.argv = [student.FILE]
student.rehearse()
# A collection would write to every object, and so copy the whole snapshot for each run.
gc.collect()
gc.freeze()
