"""Sends a program and its calls to the sandbox."""

from functools import lru_cache

from lessons.grading.running import run_to_judge
from lessons.sandbox import Job, Result

# For all calls together. Less than a cell gets, because the usual cause is an endless loop and a student is waiting.
SECONDS = 2


def run_calls(code: str, setup: str, calls: tuple[str, ...], seed: int = 0, seconds: float = SECONDS) -> Result:
    return run_to_judge(Job(code, setup=setup, calls=calls, seed=seed, seconds=seconds))


# An author's code is run again and again with the same calls, and the same job always gives the same result.
run_authors_calls = lru_cache(maxsize=128)(run_calls)
