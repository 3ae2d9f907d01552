"""The typing errors that authors make give the clean result or an error at their line, and never show an answer."""

from textwrap import indent

import pytest

from lessons.format.blocks.kinds import KINDS
from lessons.format.course import CourseFiles
from lessons.format.sheet import compile_sheet
from lessons.format.stray_lines import KIND_NAMES, PART_NAMES
from tests.lessons.format.sources import EXERCISE, HEAD, NOTE, TABLE, compiled, problems_in, shown

CLEAN = HEAD + NOTE + TABLE + EXERCISE


def essence(sheet):
    answers = [task.solution_of(part) for task in sheet.tasks for part in task.fields]
    return sheet.about, [(block.kind, block.id, block.fields) for block in sheet.blocks], shown(sheet), answers


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (":::{", "::: {"),
        (":::{table}", ":::{ TABLE }"),
        (":::{note}", "::::{note}"),
        ("```{solution}", "``` {Solution}"),
        (":id:", "\n\n:ID:"),
        ("Animals\n:id: animals", "Animals {#animals}"),
        (":id: ", "\xa0:id:\xa0"),
        (":::\n", ":::\xa0\n"),
        ("title: ", "Title:\xa0"),
        ("---\nt", "\n---\xa0\nt"),
        ("also: jumbo", "also:\n\xa0\xa0-\xa0jumbo"),
        ("{#name term}", "{#name\xa0Term}"),
        ("|---|---|---|", "| – | — |"),
        ("[[SECRET]]", "\xa0[[ SECRET ]]"),
        ("[[x = 1]]", "[[`x = 1`]]"),
        ("{key} grey/name", "{key} Grey/Name"),
        (TABLE, indent(TABLE, "    ")),
        (EXERCISE, indent(EXERCISE, "\t")),
        ("\n|", "\n      |"),
        (NOTE, "```{note} Mind\nThe gap.\n```\n"),
    ],
)
def test_a_harmless_habit_gives_the_same_lesson(clean, typed):
    assert clean in CLEAN
    assert essence(compile_sheet(CLEAN.replace(clean, typed))) == essence(compile_sheet(CLEAN))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_from_any_editor_gives_the_same_lesson(encoding, line_end):
    source = CLEAN.replace("The gap", "„Größe“ – 5 €")
    course = CourseFiles({"Animals.MD": source.replace("\n", line_end).encode(encoding)})

    assert essence(compile_sheet(course.text("animals.md"))) == essence(compile_sheet(source))


@pytest.mark.parametrize(
    ("clean", "typed", "at", "words"),
    [
        ("gap.\n:::", "gap.", ":::{note}", "no end"),
        ("gap.\n:::", "gap.\n```", ":::{note}", "no end"),
        ("gap.\n:::", "gap.\n::", ":::{note}", "no end"),
        ("SECRET\n```", "SECRET", "```{solution}", "no end"),
        ("jumbo\n```", "jumbo", "```{key}", "no end"),
        (NOTE, "```python\nx = 1\n", "```python", "no end"),
        (NOTE, NOTE + ":::\n", ":::", "close nothing"),
        (":::{exercise}", "::{exercise}", "::{exercise}", "three colons"),
        (":::{exercise}", ":::exercise", ":::exercise", "in braces"),
        (":::{exercise}", ":::{excercise}", ":::{excercise}", "not known"),
        ("```{solution}", "```solution", "```solution", "in braces"),
        ("```{solution}", "```{solution", "```{solution", "in braces"),
        ("```{solution}", "´´´{solution}", "´´´{solution}", "three backticks"),
        ("```{solution}", "‘‘‘{solution}", "‘‘‘{solution}", "three backticks"),
        ("```{solution}", ":::{solution}", ":::{solution}", "is a part"),
        ("```{solution}", "```{solutions}", "```{solutions}", "cannot be a part"),
        ("Write `double`.", "```{hint}\n```\nSECRET\n```\n```", "```", "no code between"),
        ("Write `double`.", ":shown: true\nWrite.\n:points: 2", ":points:", "right below"),
        (":id: double", ":id: double\n:id: twice", ":id: twice", "given twice"),
        (":id: double", ":id: Double", ":id: Double", "lower-case"),
        (":id: double", ":id: animals", ":::{exercise}", "used twice"),
        (EXERCISE, indent(EXERCISE, "> "), "> ```{solution}", "list or quotation"),
        (":::{table}", "- :::{table}", "- :::{table}", "list or quotation"),
        ("|---|---|---|\n", "", "| Animal", "`|---|---|`"),
        ("| small", "\n| small", "| small", "would show its answer"),
        ("[[SECRET]]", "**[[SECRET]]**", "| grey", "would show its answer"),
        ("[[SECRET]]", "[SECRET]", "| grey", "Write a blank"),
        ("[[SECRET]]", "`[[SECRET]]`", "| grey", "Write a blank"),
        ("[[SECRET]]", "[[SECRET]", "| grey", "cells"),
        ("[[SECRET]]", "[[SECRET]] [[b]]", "| grey", "one blank"),
        ("[[SECRET]]", "[[SECRET | b]]", "| grey", "with `;`"),
        ("[[SECRET]]", "a | [[SECRET]]", "| grey", "has 4 cells"),
        ("[[x = 1]]", "[[for (;;) {}]]", "| grey", "between backticks"),
        ("[[x = 1]]", "[[x = 1;]]", "| grey", "between backticks"),
        ("The gap.", "The [[SECRET]].", "The [[", "would show its answer"),
        ("{#name term}", "{#name word}", "| Animal", "not known"),
        (" {#small}", "", "| small", "id is missing"),
        ("also: jumbo", "alsoo: jumbo", "```{key}", "no rule `alsoo`"),
        ("also: jumbo", "also: a\nalso: b", "also: b", "given twice"),
        ("also: jumbo", "optional: a\nalso: *bo", "also:", "starts with `*`"),
        ("title: Animals", "title: “Animals: A to Z”", "title:", "straight quotation marks"),
        ("title: Animals", 'title: "Animals', "title:", "quotation marks"),
        ("lang: en", "lang: en\nminutes: ten", "minutes", "must be a number"),
        ("The gap.", "One.\n![](cat.png)", "![]", "Describe the image"),
        ("The gap.", "One.\n$\\frac{$", "$\\frac", "formula"),
    ],
)
def test_a_typing_error_is_named_at_its_line(clean, typed, at, words):
    assert clean in CLEAN
    problems = problems_in(CLEAN.replace(clean, typed))

    assert any(line.startswith(at) and words in sentence for line, sentence in problems), problems


def test_a_stray_line_is_noticed_for_every_kind_of_block_and_part():
    # A cell's code is a plain fence, and the scenarios are a part of a stage.
    parts = {name for kind in KINDS.values() for name in kind.part_names} - {"code"} | {"scenarios"}

    assert (set(KINDS), parts) == (KIND_NAMES, PART_NAMES)


def test_all_mistakes_come_at_once_and_no_others_with_windows_line_ends():
    source = CLEAN.replace("lang: en", "language: en").replace("gap.\n:::", "gap.").replace("[[mouse]]", "[[]]")
    source = source.replace("grey/name", "gray/name").replace(":id: animals\n", "").replace("double\n", "a b\n", 1)
    source = source.replace("{tests}\n", "{tests}\n:points: many\n").replace("Write", "![cat](dog.png)")

    assert [line[:12] for line, _ in problems_in("\ufeff" + source.replace("\n", "\r\n"))] == [
        *("language: en", ":::{note} Mi", ":::{table} A", "| small {#sm", "```{key} gra"),
        *(":id: a b", "![cat](dog.p", ":points: man"),
    ]


@pytest.mark.parametrize(
    ("blank", "right", "wrong"),
    [
        ("[[a | b]]", "a|b", "a"),
        (r"[[a \| b]]", "a|b", "a"),
        ("[[`a; b`; c]]", "a; b", "b"),
        (r"[[x = 1\;]]", "x = 1;", "x = 2;"),
        ("[[a[b[0]]]]", "a[b[0]]", "a[0]"),
    ],
)
def test_a_blank_can_hold_the_signs_that_a_table_uses(blank, right, wrong):
    key = compiled(TABLE.replace("[[x = 1]]", blank)).task("animals").blanks["grey/code"].key

    assert key.judge(right).verdict == "right"
    assert key.judge(wrong).verdict != "right"


def test_a_lesson_can_show_brackets_bars_and_the_source_of_blocks():
    text = f"`[[1]]` and \\[\\[2]]\n\n- ```python\n  x = 1\n  ```\n\n````markdown\n{EXERCISE}````\n"
    page = shown(compiled(f":::{{note}}\n{text}:::\n" + TABLE.replace("| grey", "| `a | b`")))

    assert all(piece in page for piece in ("<code>[[1]]</code>", "[[2]]", ":::{exercise}", "<code>a | b</code>"))
