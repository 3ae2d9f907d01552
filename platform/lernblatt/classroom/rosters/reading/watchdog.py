"""Runs a command within limits of memory and processor time, on every operating system."""

import subprocess
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

import psutil

MAX_MEMORY = 250 * 2**20
MAX_PROCESSOR_SECONDS = 10


def run_watched(command: list[str], data: bytes) -> "subprocess.CompletedProcess[bytes] | None":
    """None if it had to be ended."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process, ThreadPoolExecutor(1) as thread:
        watched = psutil.Process(process.pid)
        reading = thread.submit(process.communicate, data)
        while wait([reading], timeout=0.01).not_done:
            if _end_if_greedy(watched):
                return None
    return subprocess.CompletedProcess(command, process.returncode, *reading.result())


def _end_if_greedy(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        # In a virtual environment on Windows, python.exe only launches the real interpreter.
        for member in [process, *process.children()]:
            if member.memory_info().rss > MAX_MEMORY or member.cpu_times().user > MAX_PROCESSOR_SECONDS:
                member.kill()
                return True
    return False
