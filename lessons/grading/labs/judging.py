"""From a program to its verdict, its share of each stage, and what its result shows."""

from collections.abc import Sequence
from dataclasses import asdict
from decimal import Decimal
from typing import Any

from lessons.grading.labs.bench import Bench, Stage
from lessons.grading.labs.findings import Finding, describe, try_program
from lessons.grading.labs.reports import MAX_EVENTS
from lessons.grading.verdicts import Outcome, Verdict
from lessons.sandbox import Status
from lessons.wording import message, verbatim


def judge_lab(bench: Bench, code: str, seed: int) -> Outcome:
    """Raises BrokenGrader for the author's faults, and GradingUnavailable for the sandbox's."""
    trial = try_program(bench, bench.scenarios, code, seed)
    if trial.error and trial.status is Status.TOO_LARGE:
        return Outcome(Verdict.UNCLEAR, describe(trial.error))
    if trial.error and not trial.started:
        return Outcome(Verdict.WRONG, describe(trial.error), details={"error": asdict(trial.error)})
    by_id = {finding.scenario.id: finding for finding in trial.findings}
    stages = [(stage, [by_id[scenario.id] for scenario in stage.scenarios]) for stage in bench.stages]
    first = next((finding for finding in trial.findings if not finding.passed), None)
    details: dict[str, Any] = {"stages": [_stage_details(stage, findings, first) for stage, findings in stages]}
    # A statement that failed on the top level is the likely cause of later errors.
    if trial.error and any(finding.error for finding in trial.findings):
        details["error"] = asdict(trial.error)
    shares = {stage.id: _share_of(findings) for stage, findings in stages}
    feedback = first.fault if first else message("Your program passes every scenario.")
    return Outcome(Verdict.WRONG if first else Verdict.RIGHT, feedback, shares, details)


def _share_of(findings: Sequence[Finding]) -> Decimal:
    """A program that does the same whatever happens is right now and then, so a stage pays only for a majority."""
    passed = sum(finding.passed for finding in findings)
    return Decimal(passed) / len(findings) if 2 * passed > len(findings) else Decimal(0)


def _stage_details(stage: Stage, findings: Sequence[Finding], first: Finding | None) -> dict[str, Any]:
    return {
        "id": stage.id,
        "title": stage.title,
        "passed": sum(finding.passed for finding in findings),
        "open": first in findings,
        "scenarios": [_scenario_details(finding) | {"open": finding is first} for finding in findings],
    }


def _scenario_details(finding: Finding) -> dict[str, Any]:
    details: dict[str, Any] = asdict(finding.scenario)
    if finding.fault:
        details["fault"] = finding.fault
    if finding.error:
        details["error"] = asdict(finding.error)
    if report := finding.report:
        # After an error the service's opinion of the unfinished run would only mislead.
        marked = None if finding.error else report.fault_at
        # With its `text`, an event is also a Message in the author's words.
        details["timeline"] = [
            report.timeline[index].model_dump() | ({"broken": True} if index == marked else {})
            for index in report.excerpt()
        ]
        details["caption"] = verbatim(report.caption)
        details["cut"] = len(report.timeline) > MAX_EVENTS
    return details
