import json
from pathlib import Path

import pytest

from lessons.format.blocks.base import Answer
from lessons.grading.verdicts import Verdict

CLIENTS = sorted((Path(__file__).parent / "clients").glob("*.py"))


def grade(lab, code, seed=0):
    return lab.grade(Answer("code", code, student_seed=seed))


def assert_right(outcome):
    assert (outcome.verdict, set(outcome.shares.values())) == (Verdict.RIGHT, {1}), outcome.feedback


@pytest.mark.parametrize(("seed", "client"), list(enumerate(CLIENTS, 5)), ids=[client.stem for client in CLIENTS])
def test_any_style_that_keeps_the_rules_is_right(lab, seed, client):
    assert_right(grade(lab, client.read_text(encoding="utf-8"), seed))


def test_a_demo_call_and_names_that_hide_builtins_do_no_harm(lab):
    demo = "dict = {}\nfrom re import compile\nprint('Test')\nbearbeite(fall, dienst)\n"

    assert_right(grade(lab, lab.solution + demo))


def test_pythons_own_clock_is_the_services_clock(lab):
    code = "import time\n" + lab.solution.replace("dienst.warte", "time.sleep").replace("dienst.jetzt", "time.time")

    assert_right(grade(lab, code))


def test_waiting_in_hundredths_of_a_second_is_right(lab):
    slices = """
def warte(dienst, sekunden):
    ende = dienst.jetzt() + sekunden
    while dienst.jetzt() < ende:
        dienst.warte(min(0.01, ende - dienst.jetzt()))
"""

    assert_right(grade(lab, lab.solution.replace("dienst.warte(", "warte(dienst, ") + slices))


def test_a_hint_may_be_exceeded_by_a_whole_second_and_a_backoff_may_start_small(lab):
    assert_right(grade(lab, lab.solution.replace("int(wert)", "int(wert) + 1").replace("0.5 *", "0.1 *")))


def test_each_student_has_own_numbers_but_the_same_states_and_calls(lab):
    def timelines(seed):
        outcome = grade(lab, lab.solution, seed)
        assert len(json.dumps(outcome.details)) < 16_000
        return [scenario["timeline"] for stage in outcome.details["stages"] for scenario in stage["scenarios"]]

    def shape(timeline):
        return [event["text"].split(",")[0] if event["kind"] == "state" else event["kind"] for event in timeline]

    anna, ben = timelines(1), timelines(2)

    assert anna == timelines(1)
    assert anna != ben
    assert len(anna) == 18
    assert list(map(shape, anna)) == list(map(shape, ben))


def test_a_client_without_pauses_earns_all_but_the_last_stage(lab):
    outcome = grade(lab, lab.solution.replace("dienst.pausen[fall.budget] = naechste_zeit", "pass"))

    assert outcome.shares == {"sortieren": 1, "vorgaben": 1, "grenzen": 1, "schreiben": 1, "budget": 0}
