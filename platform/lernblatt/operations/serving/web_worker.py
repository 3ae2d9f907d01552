"""The start of a web worker's process. Imported before Django is set up."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from wsgiref.types import WSGIApplication

from lessons import sandbox

# How long a request or job that is under way may take to finish.
GRACE_SECONDS = 20


def load_site() -> WSGIApplication:
    if sys.platform != "win32":
        # Ctrl+C is for the main process, which then sends SIGTERM. Of two signals at once, granian can miss both.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    _end_with_parent()
    from lernblatt.wsgi import application

    # So that the first run finds a worker, but not at the expense of the first page.
    threading.Timer(1, _warm_up).start()
    return application


def _warm_up() -> None:
    if sandbox.is_built():
        sandbox.warm_up()


def _end_with_parent() -> None:
    """A parent that gets SIGKILL cannot stop its children, so they watch it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(GRACE_SECONDS)
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
