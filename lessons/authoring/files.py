"""Adding images and data to a course."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.db.models.functions import Length
from django.utils.translation import gettext as _

from lessons.authoring.images import clean_image
from lessons.authoring.limits import check_sizes
from lessons.authoring.refusal import Refusal
from lessons.catalog.files import delete_unused_files, store_files
from lessons.catalog.models import Course, File
from lessons.catalog.slugs import numbered, slug_from
from lessons.format.course import is_course_file
from lessons.format.markdown import IMAGE_TYPES


def add_image(course: Course, upload: "UploadedFile[bytes]", description: str) -> str:
    """Returns the Markdown that shows it. It never replaces another image, since many are called `image.png`."""
    suffix, content = clean_image(str(upload.name), _read(upload))
    stem = slug_from(PurePosixPath(str(upload.name)).stem, "image")
    with changing_files(course) as files:
        digest = store_files({stem: content})[stem]
        names = (f"{candidate}.{suffix}" for candidate in numbered(stem))
        name = next(name for name in names if files.get(name, digest) == digest)
        files[name] = digest
    escaped = re.sub(r"[][\\`$<]", r"\\\g<0>", " ".join(description.split()))
    return f"![{escaped}]({name})"


def add_file(course: Course, upload: "UploadedFile[bytes]") -> str:
    """Replaces a file of the same name, and returns the name."""
    name, content = re.sub(r"[^\w.-]+", "-", str(upload.name))[-100:], _read(upload)
    suffix = name.rpartition(".")[2].lower()
    if suffix == "md" or not is_course_file(name):
        raise Refusal(_("“%(name)s” cannot be a data file. Lessons are added or imported.") % {"name": name})
    if suffix in IMAGE_TYPES:
        content = clean_image(name, content)[1]
    # A browser does not send the folder, so a file that was imported within one is known by its last name.
    namesakes = [path for path in course.files if PurePosixPath(path).name == name]
    name = namesakes[0] if len(namesakes) == 1 else name
    with changing_files(course) as files:
        files.update(store_files({name: content}))
    return name


def remove_file(course: Course, name: str) -> None:
    """Published revisions keep it."""
    with changing_files(course) as files:
        files.pop(name, None)


@contextmanager
def changing_files(course: Course) -> Iterator[dict[str, str]]:
    """The course's digests by name, to change in place while co-authors wait."""
    with transaction.atomic():
        before = Course.objects.select_for_update().get(pk=course.pk).files
        yield (files := dict(before))
        if files.items() - before.items():
            check_sizes(sizes_of(files))
        course.files = files
        course.save(update_fields=["files"])
        delete_unused_files(set(before.values()) - course.digests)


def sizes_of(files: dict[str, str]) -> dict[str, int]:
    sizes = dict(File.objects.filter(pk__in=files.values()).values_list("pk", Length("content")))
    return {name: sizes[digest] for name, digest in sorted(files.items())}


def _read(upload: "UploadedFile[bytes]") -> bytes:
    check_sizes({str(upload.name): upload.size or 0})
    return upload.read()
