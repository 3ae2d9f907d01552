"""Runs code on whose result a verdict or an author's check depends."""

from lessons import sandbox
from lessons.grading.verdicts import GradingUnavailable
from lessons.sandbox import Job, Result, Status

# For an author's code that runs while a page is made.
SECONDS_TO_SHOW = 0.2


def run_to_judge(job: Job) -> Result:
    """A busy or broken sandbox says nothing about the code, so that raises instead of giving a result."""
    result = sandbox.run(job)
    if result.status in (Status.BUSY, Status.CRASHED) and not result.author_error:
        raise GradingUnavailable
    return result
