"""The bundled course's blocks, as inputs."""

from functools import cache

from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.sheet import Sheet, compile_sheet

COURSE = CourseFiles.from_folder(BUNDLED / "wiederholen")


@cache
def sheet(lesson: str) -> Sheet:
    return compile_sheet(COURSE.text(f"{lesson}.md"), COURSE.files)
