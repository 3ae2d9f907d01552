"""A course as files: `course.md`, one Markdown file a lesson, and what they use."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator

from lessons.format.context import Files
from lessons.format.decoding import decode
from lessons.format.front_matter import read_front_matter, split_front_matter
from lessons.format.problems import SourceError, no_such_file
from lessons.format.settings import Id, Lang, Settings, Title

COURSE_FILE = "course.md"
BUNDLED = Path(__file__).parent.parent / "courses"


def _lesson_ids(value: object) -> object:
    """Also takes `a, b` without brackets, and the files' names."""
    names = re.findall(r"[^,;\s]+", value) if isinstance(value, str) else value
    return [str(name).removesuffix(".md") for name in names] if isinstance(names, list) else names


class CourseAbout(Settings):
    title: Title
    summary: str = ""
    lang: Lang = "de"
    # Who sees a course that the site loads from a folder. One that is imported starts private.
    audience: Literal["authors", "teachers", "public"] = "public"
    lessons: Annotated[tuple[Id, ...], BeforeValidator(_lesson_ids)] = ()


class _Folder(Mapping[str, bytes]):
    """Reads a file only when it is asked for, since a lone lesson may lie in a folder full of other things."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()

    def __contains__(self, name: object) -> bool:
        if not isinstance(name, str) or not is_course_file(name) or len(name.encode(errors="replace")) > 200:
            return False
        path = self._folder / name
        return path.is_file() and path.resolve().is_relative_to(self._folder)

    def __getitem__(self, name: str) -> bytes:
        if name not in self:
            raise KeyError(name)
        return (self._folder / name).read_bytes()

    def __iter__(self) -> Iterator[str]:
        names = sorted(path.relative_to(self._folder).as_posix() for path in self._folder.rglob("*"))
        return (name for name in names if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


@dataclass(frozen=True)
class CourseFiles:
    """All that a course's folder holds, by path within it."""

    contents: Mapping[str, bytes]

    @classmethod
    def from_folder(cls, folder: Path) -> "CourseFiles":
        return cls(_Folder(folder))

    @property
    def files(self) -> Files:
        return Files(self.contents, self.contents.__getitem__)

    def path_of(self, name: str) -> str | None:
        """The real name of `course.md` or a lesson's file. Windows and macOS do not tell `.MD` from `.md`."""
        if name in self.contents:
            return name
        return next((path for path in self.contents if path.lower() == name.lower()), None)

    def text(self, name: str) -> str:
        if not (path := self.path_of(name)):
            raise SourceError.at(1, no_such_file(name))
        return decode(self.contents[path], path)

    @property
    def about(self) -> CourseAbout:
        return read_course_about(self.text(COURSE_FILE))

    @property
    def data(self) -> dict[str, bytes]:
        """The files that are neither a lesson nor `course.md`."""
        own = {self.path_of(name) for name in (COURSE_FILE, *(f"{lesson}.md" for lesson in self.about.lessons))}
        return {name: content for name, content in self.contents.items() if name not in own}


def read_course_about(source: str) -> CourseAbout:
    return read_front_matter(CourseAbout, split_front_matter(source)[0])


def is_course_file(name: str) -> bool:
    """Editors, version control and archivers leave files of their own in a folder."""
    return not any(part.startswith((".", "__")) or part in ("Thumbs.db", "desktop.ini") for part in name.split("/"))


def bundled_folders() -> list[Path]:
    return sorted(path.parent for path in BUNDLED.glob(f"*/{COURSE_FILE}"))
