"""The start of a web worker's process. Imported before Django is set up."""

import multiprocessing
import os
import signal
import threading
import time
from wsgiref.types import WSGIApplication

# How long a request or job that is under way may take to finish.
GRACE_SECONDS = 20


def load_site() -> WSGIApplication:
    _end_with_parent()
    from lernblatt.wsgi import application
    from lessons import sandbox

    # So that the first run finds a worker, but not at the expense of the first page.
    threading.Timer(1, lambda: sandbox.is_built() and sandbox.warm_up()).start()
    return application


def _end_with_parent() -> None:
    """A parent that gets SIGKILL cannot stop its children, so they watch it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(GRACE_SECONDS)
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
