"""An author cannot run script in a reader's browser or read the server's files."""

import re
from html.parser import HTMLParser

import pytest

from lessons.format.course import CourseFiles
from lessons.format.formulas import MATHML_TAGS
from lessons.format.problems import SourceError
from lessons.format.sheet import compile_sheet
from tests.lessons.format.sources import HEAD, compiled


def elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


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
