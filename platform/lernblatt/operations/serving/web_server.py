import os
import signal
import sys

from django.conf import settings
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from granian.server.mp import MPServer

from lernblatt.operations.serving.web_worker import GRACE_SECONDS

# Each thread keeps one database connection.
THREADS = 4
OPEN_REQUESTS = 4096


def make_web_server(host: str, port: int) -> MPServer:
    # Left to itself, glibc keeps the 19 MB of a password's hash for good, once in every thread. Others ignore these.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(2**21))
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(2**22))
    # Fetching them anew for each hash then costs half as much again as the hash, unless they come in large pages.
    os.environ.setdefault("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1")
    server = MPServer(
        "lernblatt.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=settings.WEB_WORKERS,
        blocking_threads=THREADS,
        blocking_threads_idle_timeout=600,
        backlog=OPEN_REQUESTS,
        backpressure=OPEN_REQUESTS,
        respawn_failed_workers=True,
        workers_kill_timeout=GRACE_SECONDS,
        log_level=LogLevels.error,
        log_dictconfig=settings.LOGGING,
    )
    if sys.platform != "win32":
        _allow_many_connections()
        # Granian takes SIGHUP for "reload", and would go on unseen after its terminal was closed.
        hang_up = signal.getsignal(signal.SIGHUP)
        server.on_startup(lambda: signal.signal(signal.SIGHUP, hang_up))
    return server


def _allow_many_connections() -> None:
    """A connection counts as an open file, of which macOS allows 256 unless asked; one class opens more."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * OPEN_REQUESTS if hard == resource.RLIM_INFINITY else min(2 * OPEN_REQUESTS, hard)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
