"""Whatever an author writes, the compiler gives a sheet or problems with lines, and never crashes."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from lessons.format.context import Files
from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.decoding import decode
from lessons.format.problems import SourceError
from lessons.format.sheet import compile_sheet
from tests.lessons.format.sources import EXERCISE, HEAD, NOTE, TABLE, TUTORIAL, shown

FIRST_LESSON = CourseFiles.from_folder(BUNDLED / "wiederholen").text("cloud-fehler.md")
REAL_BLOCKS = re.findall(r"(?ms)^:::\{.*?^:::\n", FIRST_LESSON + TUTORIAL.text("writing-a-lesson.md"))
ANY_FILE = Files({"replies.json", "dough.svg"}, read=lambda name: b"[]")
SIGNS = [
    *"\n\r\t\0 \xa0\u2028|;`$*[]{}#:>-\\\"'&!~?",
    *(":::", "```", "````", "[[", "]]", "{#a}", "{#a number s}", "{#b choice x; y}", "|-|-|\n", "---\n", "$$", "    "),
    *(":::{table}\n", ":::{lab}\n", ":::{checklist}\n", "```{key} */a\n", "```{values}\n", ":id: a\n", "- ", "a: "),
]
pieces = st.sampled_from(SIGNS) | st.text(st.characters(), max_size=5)


@st.composite
def mutated(draw, sources):
    source = draw(sources)
    dice = draw(st.randoms(use_true_random=True))
    for piece in draw(st.lists(pieces | st.just(""), min_size=1, max_size=4)):
        at = dice.randrange(len(source) + 1)
        source = source[:at] + piece + source[at + dice.choice([0, 0, 1, 3, 30]) :]
    return source


def sheet_or_located_problems(source):
    try:
        return compile_sheet(source, ANY_FILE)
    except SourceError as error:
        lines = [problem.line for problem in error.problems]
    assert lines
    assert 1 <= min(lines) <= max(lines) <= len(re.split(r"\r\n?|\n", source))
    return None


@given(st.sampled_from(["", HEAD, "---\n"]), st.lists(pieces, max_size=40))
def test_any_text_gives_a_sheet_or_located_problems(head, body):
    sheet_or_located_problems(head + "".join(body))


@settings(max_examples=300)
@given(mutated(st.sampled_from(REAL_BLOCKS).map(lambda block: HEAD + block)))
def test_any_change_to_a_real_block_gives_a_sheet_or_located_problems(source):
    sheet_or_located_problems(source)


def test_no_forgotten_sign_or_line_shows_an_answer():
    source = HEAD + NOTE + TABLE + EXERCISE + NOTE
    cuts = [found.span() for pattern in ("(?s).", ".*\n") for found in re.finditer(pattern, source)]

    sheets = {cut: sheet_or_located_problems(source[: cut[0]] + source[cut[1] :]) for cut in cuts}

    assert any(sheets.values())
    assert [cut for cut, sheet in sheets.items() if sheet and "SECRET" in shown(sheet)] == []


@given(st.sampled_from([HEAD, "#", "["]), st.text(st.characters(codec="utf-8", exclude_categories=["Cc"])))
def test_utf_8_is_never_taken_for_another_encoding(start, text):
    assert decode((start + text).encode(), "lesson.md") == start + text
