"""An author cannot run script in a reader's browser, read the server's files or stall it."""

import re
from html.parser import HTMLParser

import pytest

from lessons import sandbox
from lessons.format.checks import check_source
from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.formulas import MATHML_TAGS
from lessons.format.front_matter import split_front_matter
from lessons.format.problems import SourceError
from lessons.format.sheet import compile_sheet
from tests.lessons.format.sources import EXERCISE, FILES, HEAD, NOTE, TABLE, compiled, located, problems_in

OWN_NUMBERS = """\
:::{table} Own
:id: own

```{values}
import random
n = random.randrange(1000)
CODE
```

| Number | Again {#again number} |
|---|---|
| {{ n }} {#n} | [[{{ n }}]] |
:::
"""


def elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def table(rows, key=""):
    lines = "".join(f"| r {{#r{row}}} | [[word]] |\n" for row in range(rows))
    return f":::{{table}}\n:id: t\n| a | b {{#b}} |\n|-|-|\n{lines}\n{key}:::\n"


@pytest.mark.parametrize(
    "text",
    [
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)> <br onclick=alert(1)>",
        "<svg onload=alert(1)><iframe src=//example.org>",
        "[a](javascript:alert(1)) [b](JaVa&#83;cript:alert(1)) <javascript:alert(1)>",
        "[a](data:image/png;base64,AAAA) [b](vbscript:x) [c](java&#9;script:alert(1))",
        "[a](/x '\" onmouseover=\"alert(1)')",
        '```"><script>\n</code><script>alert(1)</script>\n```',
        r"$\href{javascript:alert(1)}{x}$ $\style{position:fixed}{x}$",
        r"$\text{<script>alert(1)</script><img/src=x/onerror=alert(1)><a/href=/x>}$",
        r"$\text{</math><div class=box><h2 id=content>}$",
    ],
)
def test_no_text_becomes_script_or_markup_of_its_own(text):
    for tag, attributes in elements(compiled(text).blocks[0].html):
        assert tag in {"p", "a", "pre", "code", *MATHML_TAGS}
        assert not any(name.startswith("on") or name in ("style", "src") for name in attributes)
        assert not re.match(r"(?i)[a-z\s]+:", attributes.get("href", ""))


def test_a_formula_is_mathml_and_an_image_comes_from_the_course():
    found = dict(elements(compiled(r"$\frac{a}{b} < 2$ ![A cat](./cat.png)").blocks[0].html))

    assert {"math", "mfrac"} <= set(found)
    assert found["img"] == {"src": "/images/cat.png", "alt": "A cat", "loading": "lazy"}


@pytest.mark.parametrize("name", ["../private.png", "link.png", ".git/private.png", "ABSOLUTE", "//example.org/a.png"])
def test_a_lesson_reaches_no_file_outside_its_course(tmp_path, name):
    (tmp_path / "course/.git").mkdir(parents=True)
    for path in ("private.png", "course/.git/private.png", "course/own.png"):
        (tmp_path / path).write_text("[]")
    (tmp_path / "course/link.png").symlink_to(tmp_path / "private.png")
    files = CourseFiles.from_folder(tmp_path / "course").files
    source = HEAD + "![x](own.png)\n:::{cell}\n:id: c\n:replies: own.png\n```\npass\n```\n:::\n"
    compile_sheet(source, files)

    with pytest.raises(SourceError, match=r"has no image.*has no file"):
        compile_sheet(source.replace("own.png", name.replace("ABSOLUTE", str(tmp_path / "private.png"))), files)


HUGE = {
    "1 MB": "word\n\n" * 170_000,
    "30000 lines": "\n" * 30_001,
    "500 blocks": NOTE * 501,
    "2000 blanks": table(2001),
    "30 exercises": "".join(EXERCISE.replace(":id: double", f":id: e{number}") for number in range(31)),
    "100 parts": EXERCISE.replace("Write", "```{hint}\nThink.\n```\n" * 100),
    "title can have 300": NOTE.replace("Mind", "a" * 301),
    "header can have 500": TABLE.replace("Animal |", "a" * 501 + "|"),
    "10000 cells": "|a" * 200 + "\n" + "|-" * 200 + "\n" + "a\n" * 200,
    "at most 20000 characters": "[" * 20_001,
    "40000 Markdown signs": ("&" * 15_000 + "\n\n") * 3,
    "links can have 500000": f"[a]: /{'a' * 10_000}\n\n" + "[a] " * 60,
    "formulas can have 50000": "$$a\n\n" * 2001,
    "formula cannot be read": r"$\def\a{\a\a}\a$",
    "20 levels": ">" * 21 + " deep",
    "150000 answers": table(400, f"```{{key}} */b\nalso: {'a;' * 999}\n```\n"),
    "starts with `*`": table(1, "```{key} */b\na: &a [x, x]\nb: [*a, *a]\n```\n"),
    "own numbers can have 30000": OWN_NUMBERS.replace("CODE", "#" * 30_000),
    "check stops here": ":::\n\n" * 200,
}


@pytest.mark.parametrize("limit", HUGE)
def test_past_a_limit_comes_a_refusal_that_names_it(limit):
    assert any(limit in sentence for _, sentence in problems_in(HEAD + HUGE[limit]))


def test_the_limits_leave_room_for_ten_times_the_first_lesson():
    course = CourseFiles.from_folder(BUNDLED / "wiederholen")
    body = split_front_matter(course.text("cloud-fehler.md"))[1].text
    source = HEAD + "".join(body.replace("\n:id: ", f"\n:id: {copy}-") for copy in range(10))

    assert len(compile_sheet(source, course.files).task_ids) == 10 * body.count(":::{table}")


def test_a_lesson_at_the_limits_compiles():
    assert len(compiled(table(2000) + ">" * 19 + " deep").task("t").fields) == 2000


@pytest.mark.parametrize("fault", ["while n % 2 != FIRST: pass", "assert n % 2 == FIRST", "if n % 2 != FIRST: del n"])
def test_own_numbers_that_fail_for_one_student_give_way_to_the_first_seeds_and_are_not_run_again(fault, monkeypatch):
    sound = compiled(OWN_NUMBERS.replace("CODE", ""))
    parity = [int(sound.task("own", seed).values["n"]) % 2 for seed in range(8)]
    unlucky, lucky = parity.index(1 - parity[0]), parity.index(parity[0], 1)
    sheet = compiled(NOTE + OWN_NUMBERS.replace("CODE", fault.replace("FIRST", str(parity[0]))))

    assert sheet.task("own", lucky).values == sound.task("own", lucky).values != sound.task("own").values
    assert sheet.task("own", unlucky).values == sound.task("own").values
    with pytest.raises(SourceError):
        list(sheet.blocks[1].problems(unlucky))
    monkeypatch.setattr(sandbox, "run", None)
    assert [block.kind for block in sheet.blocks_for(unlucky)] == ["note", "table"]


def test_a_solution_that_never_ends_leaves_its_examples_without_results():
    body = EXERCISE.replace("return", "while True:").replace("Write", "```{examples}\ndouble(3)\n```\n")

    assert compiled(body).task("double").examples == [("double(3)", None)]


@pytest.mark.parametrize(
    ("clean", "typed", "at", "words"),
    [
        ("CODE", "1 / 0", "1 / 0", "ZeroDivisionError"),
        ("import", "\n\nimport nothing\nimport", "import nothing", "nothing"),
        ("[[{{ n }}]]", "[[{{ m }}]]", "| {{ n }}", "no variable `m`"),
        ("{#n}", "{#n{{ n }}}", ":::{table}", "must not change"),
        ("CODE", "n = 'a' * 501", ":::{table}", "one short line"),
    ],
)
def test_the_checks_name_what_is_wrong_with_own_numbers(clean, typed, at, words):
    source = HEAD + OWN_NUMBERS.replace(clean, typed).replace("CODE", "")

    line, sentence = located(check_source(source, FILES), source)[0]

    assert line.startswith(at)
    assert words in sentence


def test_the_checks_stop_when_their_time_is_up():
    source = HEAD + EXERCISE

    assert "takes more than" in located(check_source(source, FILES, seconds=0), source)[0][1]
