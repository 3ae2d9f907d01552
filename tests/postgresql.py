"""A throwaway PostgreSQL on loopback. `python -m tests.postgresql COMMAND…` runs a command with its DATABASE_URL."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path


def find_pg_ctl():
    """Debian keeps it off the PATH."""
    return shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def private_postgresql(durable=False):
    """Yields the address of the database `postgres`. Only a durable one waits for the disk, as a real one does."""
    # PostgreSQL refuses to run as root.
    user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="lernblatt-postgresql-") as folder:
        if user:
            shutil.chown(folder, user)

        def pg_ctl(*arguments):
            subprocess.run([find_pg_ctl(), "--silent", "-D", "data", *arguments], cwd=folder, user=user, check=True)

        pg_ctl("init", "-o", "--auth=trust --username=lernblatt --encoding=UTF8 --no-locale --no-sync")
        pg_ctl("start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -c fsync={durable}")
        try:
            yield f"postgres://lernblatt@127.0.0.1:{port}/postgres"
        finally:
            pg_ctl("stop", "--mode=immediate")


if __name__ == "__main__":
    with private_postgresql() as url:
        sys.exit(subprocess.call(sys.argv[1:], env={**os.environ, "DATABASE_URL": url}))
