"""Plays a program through scenarios, and says for each how it went."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lessons.grading.labs.bench import Bench, Scenario
from lessons.grading.labs.job import make_job
from lessons.grading.labs.reports import MAX_TEXT, Report, read_reports
from lessons.grading.running import run_to_judge
from lessons.grading.text import shortened
from lessons.grading.verdicts import BrokenGrader
from lessons.sandbox import CallResult, Error, Status
from lessons.wording import Message, message, verbatim

MAX_TRACEBACK = 600


@dataclass(frozen=True)
class Finding:
    scenario: Scenario
    # Why it is not passed.
    fault: Message | None = None
    error: Error | None = None
    # None if the scenario never had its turn.
    report: Report | None = None

    @property
    def passed(self) -> bool:
        return self.fault is None


@dataclass(frozen=True)
class Trial:
    findings: list[Finding]
    # How the code ended outside any scenario. A failing demo call alone does no harm.
    status: Status
    error: Error | None

    @property
    def started(self) -> bool:
        return any(finding.report for finding in self.findings)


def try_program(bench: Bench, scenarios: Sequence[Scenario], code: str, seed: int) -> Trial:
    result = run_to_judge(make_job(bench, [scenario.id for scenario in scenarios], code, seed))
    if result.author_error:
        cause = shortened(result.author_error.strip().rsplit("\n", 1)[-1], MAX_TEXT)
        raise BrokenGrader(message("The lab's service or driver failed: %(cause)s", cause=cause))
    reports = read_reports(result.report or {})
    findings = [
        _find(scenario, call, reports.get(scenario.id)) for scenario, call in zip(scenarios, result.calls, strict=True)
    ]
    return Trial(findings, result.status, result.error and _small(result.error))


def _find(scenario: Scenario, call: CallResult, report: Report | None) -> Finding:
    if call.status is Status.TIME:
        endless = message("Your program does not end in time. Look for a loop that runs for ever, or in tiny steps.")
        return Finding(scenario, endless, report=report)
    if call.status is Status.NOT_RUN or report is None:
        return Finding(scenario, message("Not checked, because your program did not get this far."))
    if report.failure:
        unanswerable = message("The service could not answer a request: `%(cause)s`", cause=report.failure)
        return Finding(scenario, unanswerable, report=report)
    if call.status not in (Status.OK, Status.STOPPED):
        error = _small(call.error or Error())
        return Finding(scenario, describe(error), error, report)
    return Finding(scenario, None if report.fault is None else verbatim(report.fault), report=report)


def describe(error: Error) -> Message:
    if not error.type:
        return error.explanation or message("Your program was stopped at a limit.")
    if error.line is None:
        return message("Your program stops with `%(error)s`", error=error.summary)
    return message("Your program stops in line %(line)s with `%(error)s`", line=error.line, error=error.summary)


def _small(error: Error) -> Error:
    traceback = error.traceback if len(error.traceback) <= MAX_TRACEBACK else "…" + error.traceback[-MAX_TRACEBACK:]
    return replace(error, message=shortened(error.message, MAX_TEXT), traceback=traceback)
