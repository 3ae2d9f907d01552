"""A working example of each kind of block, in German and English."""

import re
from itertools import count
from pathlib import Path

from django.urls import reverse

from lessons.catalog.models import Lesson
from lessons.catalog.sources import about_of, directives_of, front_matter
from lessons.format.front_matter import split_front_matter
from lessons.format.problems import SourceError

_ID = re.compile(r"(?<=^:id: ).+", re.MULTILINE)


def tutorial_url() -> str:
    """Empty on a site that has not loaded the bundled courses."""
    tutorial = Lesson.objects.filter(course__bundled=True, name="writing-a-lesson").first()
    return reverse("lessons:lesson", args=[tutorial.slug]) if tutorial else ""


def example(name: str, lang: str) -> str:
    return (Path(__file__).parent / ("de" if lang.startswith("de") else "en") / f"{name}.md").read_text("utf-8")


def first_source(title: str, lang: str) -> str:
    blocks = [example(name, lang) for name in ("opening", "table", "cell", "exercise")]
    return "\n".join([front_matter({"title": title, "lang": lang}), *blocks])


def example_for(lesson: Lesson, source: str, name: str) -> str:
    """In the source's language, and with an id that the lesson does not have and never had."""
    try:
        lang = about_of(source).lang
    except SourceError:
        lang = lesson.course.lang

    def free_id(found: re.Match[str]) -> str:
        ids = (f"{found[0]}-{number}" for number in count(2))
        return next(id for id in ids if id not in source and not lesson.revisions.filter(source__contains=id).exists())

    return _ID.sub(free_id, example(name, lang), count=1)


def line_for_block(source: str, line: int) -> int:
    """The line after which a new block can stand: this one, or the end of the block or front matter around it."""
    for block in directives_of(source):
        last = block.line + block.content.count("\n") + 1
        if block.closed and block.line <= line <= last:
            return last
    return max(line, split_front_matter(source)[1].line - 1)
