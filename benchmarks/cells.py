"""Running and grading code, beside a fresh Python process."""

import subprocess
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from benchmarks.figures import Figure, medians
from benchmarks.material import sheet
from lessons import sandbox
from lessons.format.blocks.base import CODE, Answer, CodeTask
from lessons.format.blocks.cell import Cell

# The fresh process runs the same cell, and each of its calls is refused at once, without a network or a retry.
BOTO3_PRELUDE = """import boto3
from botocore.awsrequest import AWSResponse
class Body:
    def __init__(self, url): self.text = b"<Error><Code>No</Code></Error>" if "s3." in url else b'{"__type": "No"}'
    def stream(self): yield self.text
boto3.setup_default_session(region_name="eu-central-1", aws_access_key_id="x", aws_secret_access_key="x")
boto3.DEFAULT_SESSION.events.register("before-send", lambda request, **_: AWSResponse("", 404, {}, Body(request.url)))
"""
OTHER_CELL = """import json, re
from collections import Counter
words = re.findall(r"\\w+", "der die das der die der " * 50)
print(json.dumps(Counter(words).most_common(2)))
"""


def run(job: sandbox.Job) -> None:
    result = sandbox.run(job)
    assert result.ok, result.error


def run_fresh(code: str) -> None:
    # The interpreter itself, since a virtual environment's start-up files would slow the baseline down.
    python = sys.executable if "boto3" in code else getattr(sys, "_base_executable", sys.executable)
    subprocess.run([python, "-I", "-c", code], check=True, stdout=subprocess.DEVNULL)


def cells() -> Iterator[Figure]:
    jobs = {f"Cell `{block.id}`": block.job for block in sheet("cloud-fehler").blocks if isinstance(block, Cell)}
    for name, job in {**jobs, "A cell that counts words": sandbox.Job(OTHER_CELL)}.items():
        boto3 = "boto3" in job.code
        time, baseline = medians(partial(run, job), partial(run_fresh, BOTO3_PRELUDE * boto3 + job.code))
        yield Figure(f"{name}{', with boto3' * boto3}", time, baseline=baseline, at_most=1 / 10 if boto3 else 1 / 4)
    (simulation,) = (
        cell for cell in sheet("api-drosselung").blocks if isinstance(cell, Cell) and "chart" in cell.starter
    )
    yield Figure("Contention simulation", *medians(partial(run, replace(simulation.job, seed=1))), at_most=1000)


def grading() -> Iterator[Figure]:
    seeds = count(1)

    def grade(task: CodeTask, code: str) -> None:
        seed = next(seeds)
        task.grade(Answer(CODE, code, seed, seed))

    for lesson in ("cloud-fehler-aufgaben", "api-drosselung", "labor"):
        for task in sheet(lesson).tasks:
            if isinstance(task, CodeTask):
                slower = max(
                    medians(partial(grade, task, task.solution), partial(grade, task, task.starter), seconds=1)
                )
                yield Figure(f"Grading {task.kind} `{task.id}`", slower, at_most=500 if task.kind == "lab" else 50)
