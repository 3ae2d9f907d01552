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
# The sandbox has a module for charts, which a fresh process gets as one that draws nothing.
CHART_PRELUDE = """import sys, types
sys.modules["chart"] = types.SimpleNamespace(bar=lambda *values, **labels: None)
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
    # The third cell of that lesson needs its calls to succeed, which those of a fresh process do not.
    blocks = [*sheet("cloud-fehler").blocks, *map(sheet("api-drosselung").block, ["datumsformen", "simulation"])]
    jobs = {f"Cell `{block.id}`": replace(block.job, seed=1) for block in blocks if isinstance(block, Cell)}
    for name, job in {**jobs, "A cell that counts words": sandbox.Job(OTHER_CELL)}.items():
        boto3, simulates = "boto3" in job.code, "import chart" in job.code
        fresh = partial(run_fresh, BOTO3_PRELUDE * boto3 + CHART_PRELUDE * simulates + job.code)
        time, baseline = medians(partial(run, job), fresh)
        bound = 1000 if simulates else 1 / 10 if boto3 else 1 / 4
        yield Figure(f"{name}{', with boto3' * boto3}", time, baseline=baseline, at_most=bound, absolute=simulates)


def grading() -> Iterator[Figure]:
    """The slower of solution and starter, beside a fresh process that only loads the solution."""
    seeds = count(1)

    def grade(task: CodeTask, code: str) -> None:
        seed = next(seeds)
        task.grade(Answer(CODE, code, seed, seed))

    for lesson in ("cloud-fehler-aufgaben", "api-drosselung", "labor"):
        for task in sheet(lesson).tasks:
            if isinstance(task, CodeTask):
                answers = [partial(grade, task, code) for code in (task.solution, task.starter)]
                *times, baseline = medians(*answers, partial(run_fresh, task.solution), seconds=1)
                bound = 500 if task.kind == "lab" else 50
                yield Figure(f"Grading {task.kind} `{task.id}`", max(times), "ms", baseline, bound, absolute=True)
