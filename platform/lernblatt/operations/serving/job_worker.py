"""django-tasks-db's `db_worker` on a thread of the main process, which is idle and has Django in memory already."""

import hashlib
import logging
import socket
import threading

from django.conf import settings
from django.db import connection
from django_tasks_db.management.commands.db_worker import Worker

from lernblatt.operations.jobs import resume_jobs

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 3


class JobWorker(threading.Thread):
    def __init__(self) -> None:
        super().__init__(daemon=True)
        self._stopping = threading.Event()
        self._worker = Worker(
            queue_names=["*"],
            excluded_queue_names=[],
            backend_name="default",
            interval=0.5,
            batch=False,
            startup_delay=False,
            max_tasks=None,
            # The same after a restart, so that the worker knows which running jobs were its own.
            worker_id=hashlib.sha256(f"{socket.gethostname()} {settings.DATA_DIR}".encode()).hexdigest(),
        )

    def run(self) -> None:
        while not self._stopping.is_set():
            try:
                resume_jobs(self._worker.worker_id)
                self._worker.run()
            except Exception:
                logger.exception("The job worker starts again")
                connection.close()
                self._stopping.wait(PAUSE_SECONDS)

    def stop(self) -> None:
        """After the job that is under way."""
        self._worker.running = False
        self._stopping.set()
