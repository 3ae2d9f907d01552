import hashlib
import logging
import multiprocessing
import socket
import threading

from django.conf import settings

from lernblatt.operations.serving.children import GRACE_SECONDS, work_on_jobs

logger = logging.getLogger(__name__)

PAUSE_SECONDS = 3


def supervise_job_worker(stopping: threading.Event) -> None:
    """Keep one `db_worker` running until `stopping` is set."""
    # The same after a restart, so that the worker knows which running jobs were its own.
    worker_id = hashlib.sha256(f"{socket.gethostname()} {settings.DATA_DIR}".encode()).hexdigest()[:32]
    while not stopping.is_set():
        worker = multiprocessing.get_context("spawn").Process(target=work_on_jobs, args=[worker_id])
        worker.start()
        while not stopping.wait(PAUSE_SECONDS):
            if not worker.is_alive():
                logger.warning("The job worker ended with status %s and is started again", worker.exitcode)
                break
        worker.terminate()
        worker.join(GRACE_SECONDS)
        worker.kill()
        worker.join()
