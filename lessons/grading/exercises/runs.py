"""Sends a program and its calls to the sandbox."""

from functools import lru_cache

from lessons import sandbox
from lessons.grading.verdicts import GradingUnavailable
from lessons.sandbox import Job, Result, Status

# For all calls together. Less than a cell gets, because the usual cause is an endless loop and a student is waiting.
SECONDS = 2
# For an author's code that runs while a page is made.
SECONDS_TO_SHOW = 0.2


def run_calls(code: str, setup: str, calls: tuple[str, ...], seed: int = 0, seconds: float = SECONDS) -> Result:
    result = sandbox.run(Job(code, setup=setup, calls=calls, seed=seed, seconds=seconds))
    if result.status in (Status.BUSY, Status.CRASHED) and not result.author_error:
        raise GradingUnavailable
    return result


# An author's code is run again and again with the same calls, and the same job always gives the same result.
run_authors_calls = lru_cache(maxsize=128)(run_calls)
