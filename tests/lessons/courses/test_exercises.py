from functools import cache

import pytest

from lessons import sandbox
from lessons.format.blocks.base import Answer
from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.sheet import compile_sheet
from lessons.grading.exercises.cases import example_cases
from lessons.grading.verdicts import Verdict
from tests.lessons.courses.programs import RIGHT, WRONG


@cache
def sheet(lesson):
    course = CourseFiles.from_folder(BUNDLED / "wiederholen")
    return compile_sheet(course.text(f"{lesson}.md"), course.files)


def block(item, seed=0):
    lesson, name = item.split("/")
    return sheet(lesson).block(name, seed)


def grade(item, program, seed=0):
    return block(item).grade(Answer("code", program, attempt_seed=seed))


@pytest.mark.parametrize("item", RIGHT)
def test_every_right_program_passes(item):
    assert [code for seed, code in enumerate(RIGHT[item]) if grade(item, code, seed).verdict is not Verdict.RIGHT] == []


@pytest.mark.parametrize("item", WRONG)
def test_every_wrong_program_fails(item):
    assert [code for code in WRONG[item] if grade(item, code).verdict is not Verdict.WRONG] == []


@pytest.mark.parametrize("otherwise", [None, True, False, 0])
@pytest.mark.parametrize("item", [item for item in RIGHT if "schleife" not in item])
def test_a_table_of_the_examples_earns_nothing(item, otherwise):
    examples = example_cases(block(item).suite)
    name = examples[0].call.split("(")[0]
    table = ", ".join(f"key{case.call.removeprefix(name)}: {case.expected.value!r}" for case in examples)
    program = f"key = lambda *a: repr(a)\ndef {name}(*a): return {{{table}}}.get(key(*a), {otherwise})"

    outcome = grade(item, program)

    assert not outcome.details["is_example"]
    assert not any(outcome.shares.values())


@pytest.mark.parametrize("seed", range(8))
def test_own_numbers_follow_the_rule_and_reach_the_cap(seed):
    table = block("cloud-fehler-aufgaben/eigene-zahlen", seed)
    base, cap = float(table.values["basis"].replace(",", ".")), int(table.values["grenze"])

    for attempt in range(2, 7):
        doubled = base * 2 ** (attempt - 1)
        row = {"verdoppelt": doubled, "begrenzt": min(cap, doubled), "wartezeit": min(cap, doubled) / 2}
        for column, number in row.items():
            assert table.grade(Answer(f"{attempt}/{column}", f"{number:g}")).verdict is Verdict.RIGHT
    assert 4 * base < cap < 32 * base


def test_the_simulation_gives_brookers_call_counts():
    code = block("api-drosselung/simulation").starter

    result = sandbox.run(sandbox.Job(code.replace("LAEUFE = 5", "LAEUFE = 30"), lane=sandbox.Lane.SLOW))

    assert result.charts[0]["series"][0]["values"] == pytest.approx([2423, 1856, 796, 812, 1001], rel=0.03)


@pytest.mark.parametrize(("attempts", "messages", "words"), [(3, 2, "Wiederholungen: 1"), (1, 1, "Keine Antwort")])
def test_a_lost_reply_makes_boto3_queue_the_order_twice_unless_retries_are_off(attempts, messages, words):
    code = block("api-drosselung/doppelt").starter.replace("VERSUCHE = 3", f"VERSUCHE = {attempts}")
    replies = sandbox.load_replies(BUNDLED / "wiederholen" / "replies.json")

    output = sandbox.run(sandbox.Job(code, replies=replies, lane=sandbox.Lane.MEDIUM)).stdout

    assert output.count("Bestellung 4711") == messages
    assert words in output
