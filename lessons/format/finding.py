"""The lesson files that a path stands for: a lesson, a course, or a folder that holds some of either."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lessons.format.course import COURSE_FILE, CourseFiles, is_course_file
from lessons.format.problems import Problem, SourceError, no_such_file
from lessons.format.sheet import Sheet, compile_sheet
from lessons.wording import message


@dataclass(frozen=True)
class LessonFile:
    path: Path

    @property
    def course(self) -> CourseFiles:
        return CourseFiles.from_folder(self.path.parent)

    @property
    def source(self) -> str:
        return self.course.text(self.path.name)

    def compile(self) -> Sheet:
        return compile_sheet(self.source, self.course.files)


@dataclass(frozen=True)
class BrokenCourse:
    path: Path
    problems: list[Problem]


def course_folders(path: Path) -> list[Path]:
    found = (file for file in path.rglob("*.[mM][dD]") if file.name.lower() == COURSE_FILE)
    return sorted({file.parent for file in found if is_course_file(file.relative_to(path).as_posix())})


def find_lessons(path: Path) -> Iterator[LessonFile | BrokenCourse]:
    if not path.is_dir():
        yield from _listed(path.parent) if path.name.lower() == COURSE_FILE else [LessonFile(path)]
    elif folders := course_folders(path):
        for folder in folders:
            yield from _listed(folder)
    else:
        files = (file for file in sorted(path.glob("*.[mM][dD]")) if is_course_file(file.name))
        yield from (LessonFile(file) for file in files if file.stem.lower() != "readme")


def _listed(folder: Path) -> Iterator[LessonFile | BrokenCourse]:
    course = CourseFiles.from_folder(folder)
    try:
        names = [f"{lesson}.md" for lesson in course.about.lessons]
    except SourceError as error:
        yield BrokenCourse(folder / COURSE_FILE, error.problems)
        return
    paths = {name: course.path_of(name) for name in names}
    faults = [no_such_file(name) for name in names if not paths[name]]
    if not names:
        faults.append(message("Name the course's lessons, as in `lessons: [first, second]`."))
    if faults:
        lines = enumerate(course.text(COURSE_FILE).splitlines(), 1)
        line = next((number for number, text in lines if text.lower().startswith("lessons")), 1)
        yield BrokenCourse(folder / COURSE_FILE, [Problem(line, fault) for fault in faults])
    yield from (LessonFile(folder / path) for path in paths.values() if path)
