"""Static files live under one hash of them all: browsers keep them for good, and relative imports need no rewriting."""

import hashlib
import shutil
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from filelock import FileLock
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedStaticFilesStorage

# A page that was opened before an upgrade still finds the editor that it loads on first edit.
KEPT_VERSIONS = 3


@cache
def static_version() -> str:
    digest = hashlib.sha256()
    files = {name: storage.path(name) for finder in get_finders() for name, storage in finder.list([])}
    for name, path in sorted(files.items()):
        digest.update(name.encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()[:12]


class VersionedStorage(CompressedStaticFilesStorage):  # type: ignore[misc]
    def __init__(self) -> None:
        version = static_version()
        super().__init__(location=settings.STATIC_ROOT / version, base_url=f"{settings.STATIC_URL}{version}/")

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Comments and indentation are a fifth of what a first visit would otherwise load of our own files."""
        minify = {".js": jsmin, ".css": cssmin}.get(Path(name).suffix)
        if minify and "vendor" not in Path(name).parts:
            content = ContentFile(minify(content.read()))
        return str(super()._save(name, content))


def collect_static_files() -> None:
    """Copy and compress the files into the cache, unless this version is there already."""
    root = settings.STATIC_ROOT
    complete = root / static_version() / "complete"
    with FileLock(root.with_suffix(".lock")):
        if not complete.exists():
            shutil.rmtree(complete.parent, ignore_errors=True)
            call_command("collectstatic", interactive=False, verbosity=0)
            for old in sorted(root.iterdir(), key=lambda folder: folder.stat().st_mtime)[:-KEPT_VERSIONS]:
                shutil.rmtree(old)
            complete.touch()
