"""A lab as one job for the sandbox: a call for each scenario, and the service in a second instance."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from lessons.grading.labs.bench import Bench
from lessons.sandbox import Job, Lane

# Generous, since a program may wait in hundreds of slices, each of which is a request to the service.
SCENARIO_SECONDS = 1.0


@cache
def _guest(name: str) -> str:
    return files("lessons.grading.labs.guest").joinpath(f"{name}.py").read_text(encoding="utf-8")


def make_job(bench: Bench, scenario_ids: Sequence[str], code: str, seed: int) -> Job:
    service = f"""{_guest("loader")}
{_guest("referee")}
import host
referee = Referee(host, load("lab_service", {bench.service!r}).Scenario, {list(scenario_ids)!r}, {seed})
begin, answer, sleep, report = referee.begin, referee.answer, referee.sleep, referee.report
"""
    # The setup starts among the student's names, where `dict` or `compile` may mean something else.
    setup = f"""from builtins import *
{_guest("loader")}
{_guest("runner")}
import host
drive = load("lab_driver", {bench.driver!r}).drive
"""
    return Job(
        code,
        setup=setup,
        calls=["play(host, drive, student)"] * len(scenario_ids),
        fresh_calls=True,
        call_seconds=SCENARIO_SECONDS,
        service=service,
        lane=Lane.MEDIUM,
    )
