import json
from pathlib import Path

import pytest

from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.sheet import compile_sheet
from lessons.grading.verdicts import Verdict

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(scope="module")
def keys():
    course = CourseFiles.from_folder(BUNDLED / "wiederholen")
    sheet = compile_sheet(course.text("cloud-fehler.md"), course.files)
    return {
        f"cloud-fehler/{table.id}/{blank.id}": blank.key for table in sheet.tasks for blank in table.blanks.values()
    }


def read(name):
    return [json.loads(line) for line in (SAMPLES / name).read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("name", ["answers.jsonl", "typed.jsonl"])
def test_no_sample_gets_the_opposite_verdict_and_nine_in_ten_right_ones_are_accepted(keys, name):
    judged = [(sample, keys[sample["item"]].judge(sample["answer"]).verdict) for sample in read(name)]

    assert [sample for sample, verdict in judged if {sample["label"], verdict} == {"right", "wrong"}] == []
    right = [verdict for sample, verdict in judged if sample["label"] == "right"]
    assert right.count(Verdict.RIGHT) >= 0.9 * len(right)


def test_every_blank_of_the_lesson_has_right_and_wrong_samples(keys):
    found = {(sample["item"], sample["label"]) for sample in read("typed.jsonl")}

    assert found == {(item, label) for item in keys for label in ("right", "wrong")}


def test_the_lessons_keys_accept_their_solutions_and_refuse_their_mistakes(keys):
    assert [problem for key in keys.values() for problem in key.problems()] == []


def test_no_hint_of_the_lesson_names_the_solution(keys):
    hints = [(key.solution, mistake.hint) for key in keys.values() for mistake in key.mistakes]

    assert hints
    assert [hint for solution, hint in hints if solution in hint] == []
