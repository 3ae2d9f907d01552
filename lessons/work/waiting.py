"""A request waits only briefly for the sandbox, so that a class's endless loops cannot take all the threads."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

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
    def write() -> None:
        try:
            store(future.result())
        except Exception as error:
            # The type alone: the text of a database's error can quote an answer.
            logger.error("A late result was not stored: %s", type(error).__name__)
        finally:
            connection.close()

    def arrived(_: Future[T]) -> None:
        try:
            _writer.submit(write)
        except RuntimeError:  # The process is stopping, and takes no new threads.
            write()

    future.add_done_callback(arrived)
