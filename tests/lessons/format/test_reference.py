"""The reference page and the tutorial show only what works."""

import io
import json
import re
from pathlib import Path

import pytest
from django.core.management import call_command

from lessons.format import limits
from lessons.format.blocks.kinds import KINDS
from lessons.format.checks import check_source
from lessons.format.context import Files
from lessons.format.course import read_course_about
from lessons.format.sheet import compile_sheet
from lessons.grading.rules import COLUMN_KINDS
from tests.lessons.format.sources import HEAD, TUTORIAL, shown

PAGE = (Path(__file__).parents[3] / "docs/lesson-format.md").read_text(encoding="utf-8")


def examples(language, text=PAGE):
    return [found[3] for found in re.finditer(r"(?ms)^(`{3,})(\w+)\n(.*?)^\1\n", text) if found[2] == language]


@pytest.mark.parametrize("example", examples("markdown"), ids=lambda example: example[:16])
def test_each_example_of_the_reference_passes_the_checks(example):
    assert check_source(example if example.startswith("---") else HEAD + example, Files()) == []


def test_the_reference_has_every_kind_and_limit():
    assert set(re.findall(r":::\{(\w+)\}", "".join(examples("markdown")))) == set(KINDS)
    sums = [limit.amount for limit in vars(limits).values() if isinstance(limit, limits.Limit)]
    assert [amount for amount in sums if f" {amount:,} " not in PAGE and f"{amount // 10**6} MB" not in PAGE] == []


def test_the_references_course_and_answers_are_right(tmp_path):
    assert read_course_about(*examples("yaml")).lessons == ("counting", "nesting")
    (tmp_path / "answers").write_text(*examples("json"), encoding="utf-8")
    call_command("grade", tmp_path / "answers", stdout=(output := io.StringIO()))

    assert [json.loads(line)["verdict"] for line in output.getvalue().splitlines()] == ["right", "right"]


def test_the_tutorial_uses_every_kind_and_shows_the_source_of_each():
    source = TUTORIAL.text("writing-a-lesson.md")
    sheet = compile_sheet(source, TUTORIAL.files)
    tables = [task for task in sheet.tasks if task.kind == "table"]

    assert {block.kind for block in sheet.blocks_for(0)} == {"text", *KINDS}
    assert {blank.key.kind for table in tables for blank in table.blanks.values()} == set(COLUMN_KINDS)
    assert any(table.values for table in tables)
    assert "<math" in shown(sheet)
    assert "<img" in shown(sheet)
    sources = examples("markdown", source)
    # Whoever copies a source wants it marked, so only the working block says that its answers are shown.
    working = source.replace(":shown: true\n", "").replace("`````", "````")
    assert all(f"{example}````\n\n{example}" in working for example in sources)
    assert sum(example.count(":::{") for example in sources) == sum(block.kind != "text" for block in sheet.blocks)
    assert check_source(source, TUTORIAL.files) == []
