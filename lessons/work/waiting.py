"""A request waits only briefly for the sandbox, so that a class's endless loops cannot take all the threads."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import partial
from typing import Any, TypeVar

from django.db import connection

T = TypeVar("T")

WAIT_SECONDS = 0.1
_waiting = threading.BoundedSemaphore(2)
# One thread stores all late results, so that they need one database connection between them.
_writer = ThreadPoolExecutor(1, thread_name_prefix="late-results")
logger = logging.getLogger(__name__)


def arrives_soon(future: Future[T]) -> bool:
    if _waiting.acquire(blocking=False):
        try:
            wait([future], WAIT_SECONDS)
        finally:
            _waiting.release()
    return future.done()


def store_later(future: Future[T], store: Callable[[T], object]) -> None:
    future.add_done_callback(lambda _: _write_soon(lambda: store(future.result())))


class Heartbeat:
    """Calls `beat` every few seconds with the keys of the futures that are not done."""

    def __init__(self, seconds: float, beat: Callable[[list[Any]], object]) -> None:
        self.seconds, self._beat = seconds, beat
        self._futures: dict[Any, Future[Any]] = {}
        self._lock = threading.Lock()

    def keep(self, key: Any, future: Future[Any]) -> None:
        with self._lock:
            if not self._futures:
                threading.Thread(target=self._go_on, daemon=True).start()
            self._futures[key] = future

    def _go_on(self) -> None:
        while True:
            time.sleep(self.seconds)
            with self._lock:
                self._futures = {key: future for key, future in self._futures.items() if not future.done()}
                if not (keys := list(self._futures)):
                    return
            _write_soon(partial(self._beat, keys))


def _write_soon(store: Callable[[], object]) -> None:
    def write() -> None:
        try:
            store()
        except Exception as error:
            # The type alone: the text of a database's error can quote an answer.
            logger.error("A late result was not stored: %s", type(error).__name__)
        finally:
            connection.close()

    try:
        _writer.submit(write)
    except RuntimeError:  # The process is stopping, and takes no new threads.
        write()
