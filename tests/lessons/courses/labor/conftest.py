import pytest

from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.sheet import compile_sheet


@pytest.fixture(scope="session")
def lab():
    course = CourseFiles.from_folder(BUNDLED / "wiederholen")
    return compile_sheet(course.text("labor.md"), course.files).task("client")
