"""The general lab, tried on the example from its manual page."""

import json
import re
from pathlib import Path

import pytest

from lessons import sandbox
from lessons.format.blocks.base import Answer
from lessons.format.checks import check_source
from lessons.format.context import Files
from lessons.format.sheet import compile_sheet
from lessons.grading.verdicts import GradingUnavailable, Verdict
from lessons.wording import in_english
from tests.lessons.format.sources import located

MANUAL = (Path(__file__).parents[4] / "docs" / "lesson-format.md").read_text(encoding="utf-8")
SOURCE = "---\ntitle: Kettle\n---\n" + re.search(r"`{5}markdown\n(:::\{lab\}.*?)`{5}", MANUAL, re.DOTALL)[1]
RIGHT = "def boil(kettle):\n    while kettle.temperature() != 100:\n        kettle.heat()\n"
REPORT = 'return {"fault": fault, "timeline": self.timeline}'


def grade(code, source=SOURCE):
    return compile_sheet(source).task("kettle").grade(Answer("code", code))


def scenarios(outcome):
    return outcome.details["stages"][0]["scenarios"]


def problems(old, new):
    assert old in SOURCE
    source = SOURCE.replace(old, new)
    return located(check_source(source, Files()), source)


def test_a_right_program_earns_every_stage():
    outcome = grade(RIGHT)

    assert (outcome.verdict, outcome.shares) == (Verdict.RIGHT, {"stop": 1})


def test_the_first_broken_rule_is_named_opened_and_marked_in_its_timeline():
    outcome = grade("def boil(kettle):\n    while True:\n        kettle.heat()")

    first, second = scenarios(outcome)
    assert in_english(outcome.feedback) == "You heated boiling water."
    assert (first["open"], second["open"]) == (True, False)
    assert [event["text"] for event in first["timeline"] if event.get("broken")] == ["Heat at 100 °C"]


def test_a_stage_pays_its_share_once_most_scenarios_pass():
    source = SOURCE.replace("cold: Cold water", "cold: Cold water\nhot: Hot water")

    assert grade("def boil(kettle): pass").shares == {"stop": 0}
    assert round(6 * grade("def boil(kettle): pass", source).shares["stop"], 2) == 4


def test_an_error_fails_only_its_scenario_and_names_the_line():
    outcome = grade(RIGHT.replace("kettle.heat", "ketle.heat"))

    cold, boiling = scenarios(outcome)
    assert (cold["error"]["type"], cold["error"]["line"]) == ("NameError", 3)
    assert "kettle" in in_english(cold["error"]["explanation"])
    assert "fault" not in boiling


def test_a_program_saved_on_windows_is_graded_like_any_other():
    assert grade("\ufeff" + RIGHT.replace("\n", "\r\n")).verdict is Verdict.RIGHT


def test_a_program_past_the_size_limit_uses_no_attempt():
    outcome = grade(RIGHT + "#" * 70_000)

    assert outcome.verdict is Verdict.UNCLEAR
    assert "64 kB" in in_english(outcome.feedback)


def test_a_students_own_values_reach_the_task_and_the_service():
    values = "```{values}\nimport random\nstart = random.randint(10, 40)\n```\n\nStart: {{ start }} °C\n\n```{starter}"
    source = SOURCE.replace("random.randint(10, 40)", "{{ start }}").replace("```{starter}", values)
    lab = compile_sheet(source).task("kettle", seed=4)

    outcome = lab.grade(Answer("code", lab.starter))

    assert f"Start: {lab.values['start']} °C" in lab.html
    assert in_english(outcome.feedback) == f"You stopped at {lab.values['start']} °C."


def test_a_syntax_error_is_shown_once():
    outcome = grade("def boil(kettle)\n    pass")

    assert (outcome.verdict, list(outcome.details)) == (Verdict.WRONG, ["error"])
    assert "line 1" in in_english(outcome.feedback)


def test_an_endless_loop_ends_the_lab_at_its_first_scenario():
    outcome = grade("def boil(kettle):\n    while True: pass")

    assert "does not end in time" in in_english(outcome.feedback)
    assert "Not checked" in in_english(scenarios(outcome)[1]["fault"])


def test_a_request_that_the_service_cannot_read_fails_the_scenario():
    outcome = grade("import host\ndef boil(kettle):\n    host.ask(7)")

    assert outcome.verdict is Verdict.WRONG
    assert "could not answer" in in_english(outcome.feedback)


@pytest.mark.parametrize("status", [sandbox.Status.BUSY, sandbox.Status.CRASHED])
def test_a_sandbox_that_cannot_work_gives_no_verdict(monkeypatch, status):
    monkeypatch.setattr(sandbox, "run", lambda job: sandbox.Result(status))

    with pytest.raises(GradingUnavailable):
        grade(RIGHT)


@pytest.mark.parametrize(
    "report",
    ["return {}", "return 1 / 0", 'return {"fault": None, "timeline": [{"kind": "<b>", "text": ""}]}'],
)
def test_a_broken_service_is_the_authors_problem_and_not_a_wrong_answer(report):
    assert grade(RIGHT, SOURCE.replace(REPORT, report)).verdict is Verdict.REVIEW
    assert [line for line, _ in problems(REPORT, report)] == ["```{service}"]


def test_a_long_report_is_cut_to_the_events_around_the_fault():
    events = '[{"kind": "note", "text": f"{n} " * 200} for n in range(100)]'
    source = SOURCE.replace(REPORT, f'return {{"fault": "x" * 9000, "fault_at": 70, "timeline": {events}}}')

    scenario = scenarios(grade(RIGHT, source))[0]

    assert len(json.dumps(scenario)) < 16_000
    assert scenario["cut"]
    assert [event["text"][:2] for event in scenario["timeline"] if event.get("broken")] == ["70"]


@pytest.mark.parametrize(
    ("old", "new", "line", "sentence"),
    [
        ("<= 100\n", "!= 100\n", "```{mistake}", "does not catch"),
        ("<= 100\n", "<=\n", "```{mistake}", "does not even start"),
        ("        kettle.heat()", "        break", "```{solution}", "fails scenario `cold`"),
        ("def boil(kettle):\n    pass", RIGHT, "```{starter}", "already earns points"),
        (":replace: < 100", ":replace: kettle", "```{mistake}", "exactly once"),
        (":scenario: cold", ":scenario: warm", "```{mistake}", "no scenario `warm`"),
        ("cold: Cold water", "Cold Water: cold", "```{scenarios}", "cannot be an id"),
        ("cold: Cold water", "cold: [1]", "```{scenarios}", "`id: title`"),
        ("```{driver}", "```{driver}\n:files: gone.py", "```{driver}", "no file `gone.py`"),
        (":points: 2", ":points: -2", ":points:", "cannot be `-2`"),
    ],
)
def test_an_author_is_told_the_line_and_the_cause(old, new, line, sentence):
    place, problem = problems(old, new)[0]

    assert place.startswith(line)
    assert sentence in problem
