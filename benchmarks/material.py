"""Inputs: the bundled course's blocks, and a picture."""

from functools import cache
from io import BytesIO

from PIL import Image

from lessons.format.course import BUNDLED, CourseFiles
from lessons.format.sheet import Sheet, compile_sheet

COURSE = CourseFiles.from_folder(BUNDLED / "wiederholen")


@cache
def sheet(lesson: str) -> Sheet:
    return compile_sheet(COURSE.text(f"{lesson}.md"), COURSE.files)


@cache
def photo(width: int) -> bytes:
    """A JPEG of blurred noise, which packs about as badly as a photograph."""
    file, size = BytesIO(), (width, width * 3 // 4)
    Image.effect_noise((size[0] // 4, size[1] // 4), 40).resize(size).convert("RGB").save(file, "JPEG", quality=85)
    return file.getvalue()
