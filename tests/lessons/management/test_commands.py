"""`grade`, `checklessons` and `loadcourses`, as an author uses them."""

import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from lessons.catalog.models import Course
from tests.lessons.format.sources import EXERCISE, HEAD, TABLE

CELL = ":::{cell}\n:id: cell\n\n```python\n\nx = 1\nprint(x)\n```\n:::\n"
MISTAKE = "```{mistake} Größer ≠ kleiner.\ndef double(n):\n    return n + 1\n```\n"
LESSON = HEAD + TABLE + EXERCISE.replace("```{tests}", MISTAKE + "```{tests}") + CELL


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


def write_course(folder, lesson=LESSON, listed="[animals]"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "course.md").write_text(f"---\ntitle: Zoo\nlessons: {listed}\n---\n")
    (folder / "animals.md").write_text(lesson, encoding="utf-8")
    return folder


def lernblatt(*arguments, data, stdin=b""):
    """On a system whose pipes are not UTF-8."""
    environment = os.environ | {"LERNBLATT_DATA": str(data), "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, Path(__file__).parents[3] / "manage.py", *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, env=environment, check=False)


def test_checklessons_exits_with_1_and_the_line_of_each_thing_that_fails(tmp_path):
    lessons = {
        "good": (LESSON, None),
        "solution": (LESSON.replace("return 2 * n", "return 2 * n +"), "    return 2 * n +  # SECRET"),
        "mistake": (LESSON.replace("n + 1", "n + n"), MISTAKE.splitlines()[0]),
        "cell": (LESSON.replace("print(x)", "print(x / 0)"), "print(x / 0)"),
    }
    for name, (lesson, _) in lessons.items():
        write_course(tmp_path / "courses" / name, lesson)

    result = lernblatt("checklessons", tmp_path / "courses", data=tmp_path / "data")

    assert result.returncode == 1
    assert {line.partition(": ")[0] for line in result.stderr.decode().splitlines()[:-1]} == {
        f"{tmp_path / 'courses' / name / 'animals.md'}:{lesson.splitlines().index(line) + 1}"
        for name, (lesson, line) in lessons.items()
        if line
    }
    assert str(Path("good/animals.md")) in result.stdout.decode()


def test_checklessons_takes_a_folder_of_lessons_without_a_course(tmp_path, capsys):
    (tmp_path / "README.md").write_text("Not a lesson.")
    with pytest.raises(CommandError, match="no lesson"):
        call_command("checklessons", tmp_path)
    (tmp_path / "animals.md").write_text(HEAD + TABLE)

    call_command("checklessons", tmp_path)

    assert capsys.readouterr().out == f"{tmp_path / 'animals.md'}: in order\n"


def test_checklessons_names_a_lesson_that_the_course_lacks_and_checks_the_others(tmp_path, capsys):
    with pytest.raises(CommandError):
        call_command("checklessons", write_course(tmp_path, HEAD + TABLE, "animals.md, plants"))

    output = capsys.readouterr()
    assert output.err == f"{tmp_path / 'course.md'}:3: The course has no file `plants.md`.\n"
    assert "animals.md: in order" in output.out


def test_loadcourses_publishes_changes_and_keeps_the_old_revision_of_a_broken_lesson(db, tmp_path, capsys):
    folder = tmp_path / "My zoo (new)"
    for body in (TABLE, TABLE, TABLE + CELL):
        call_command("loadcourses", write_course(folder, HEAD + body))
    with pytest.raises(CommandError):
        call_command("loadcourses", write_course(folder, HEAD + ":::{table}\n"))

    assert f"{folder / 'animals.md'}:5: " in capsys.readouterr().err
    assert Course.objects.get().lessons.get().revisions.count() == 2


def test_grade_answers_in_utf_8_on_every_system(tmp_path):
    line = json.dumps({"item": "animals/double", "answer": "def double(n):\r\n    return n + 1"})

    result = lernblatt("grade", "--course", write_course(tmp_path), data=tmp_path / "data", stdin=line.encode())

    assert result.returncode == 0
    assert "Größer ≠ kleiner." in result.stdout.decode()
    assert json.loads(result.stdout)["verdict"] == "wrong"


def test_grade_takes_lines_as_people_write_them_and_goes_on_after_a_bad_one(monkeypatch, capsys):
    water = '"item": "writing-a-lesson/doughs/loaf/water"'
    lines = {
        f'\ufeff{{{water}, "answer": "350 g", "note": "ignored"}}\r': "right",
        f' {{{water}, "answer": 350, "seed": "3"}},': "right",
        f'{{{water}, "answer": 350.0, "seed": null}}': "right",
        f'{{{water}, "answer": "\t700"}}': "wrong",
        f'{{{water}, "answer": ""}}': "unclear",
        f'{{{water}, "answer": "{"9" * 3000}"}}': "unclear",
        '{"item": "/Writing-a-Lesson.md/doughs/loaf/water ", "answer": "\\ud800"}': "unclear",
        f'{{{water}, "answer": true}}': "needs “item” and “answer”",
        f'{{{water}, "answer": "1", "seed": 1.5}}': "whole number",
        f"{{{water}, 'answer': 350}}": "not JSON",
        '{"item": "writing-a-lesson/doughs", "answer": "1"}': "You can use: loaf/water, ",
        '{"item": "writing-a-lesson/scale", "answer": "1"}': "You can use: doughs, ",
        '{"item": "nothing", "answer": "1"}': "writing-a-lesson",
    }
    text = "\n".join([*lines, "", "# a comment", "]"])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))

    with pytest.raises(SystemExit, match="1"):
        call_command("grade")

    replies = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    for expected, reply in zip(lines.values(), replies, strict=True):
        assert expected in (reply["verdict"] or reply["error"])


def test_grade_draws_the_numbers_of_each_seed_and_reads_a_windows_file(tmp_path, capsys):
    def grade(answers):
        asked = [{"item": "writing-a-lesson/own/loaf/salt", "answer": a, "seed": s} for s, a in enumerate(answers)]
        (tmp_path / "answers.txt").write_text("\r\n".join(map(json.dumps, asked)), encoding="utf-16")
        call_command("grade", tmp_path / "answers.txt")
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    salts = [reply["values"]["salt"] for reply in grade(["0"] * 4)]

    assert len(set(salts)) > 1
    assert {reply["verdict"] for reply in grade(salts)} == {"right"}


def test_run_reads_and_writes_utf8_whatever_the_systems_code_page(tmp_path):
    (tmp_path / "cell.py").write_text("print(len(input()), '→')", encoding="utf-8")

    done = lernblatt("run", tmp_path / "cell.py", data=tmp_path / "data", stdin="Łódź\n".encode())

    assert (done.returncode, done.stdout.decode().splitlines()) == (0, ["Łódź", "4 →"])
