"""Builds the sandbox once, and keeps it in the user's cache under a key of its inputs."""

import hashlib
import platform
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from lessons.sandbox import staging
from lessons.sandbox.interpreter import environment, python
from lessons.wording import Message, message

KEEP_OLD_SECONDS = 30 * 24 * 3600
_packages: tuple[str, ...] = ("boto3", "tenacity")


class BuildError(Exception):
    pass


def configure(packages: Iterable[str]) -> None:
    """Names the installed pure-Python distributions that code may import. Call it before the first run."""
    global _packages
    _packages = tuple(sorted(packages))
    artifact.cache_clear()


@cache
def artifact() -> Path:
    packages = staging.with_requirements([*_packages, "tzdata"])
    versions = {name: package.version for name, package in packages.items()}
    versions |= {name: version(name) for name in ("componentize-py", "wasmtime")}
    key = hashlib.sha256(repr((_packages, sorted(versions.items()), sys.platform, platform.machine())).encode())
    here = Path(__file__).parent
    guest = sorted([*staging.GUEST.rglob("*.py"), *staging.GUEST.glob("*.wit")])
    for path in (*guest, here / "engine.py", here / "staging.py"):
        key.update(path.read_bytes())
    return user_cache_path("lernblatt", appauthor=False) / f"sandbox-{key.hexdigest()[:16]}.cwasm"


def is_built() -> bool:
    return artifact().exists()


def ensure_built(progress: Callable[[Message], object] = lambda stage: None) -> Path:
    """Waits if another process is building already."""
    target = artifact()
    if not target.exists():
        # Imported late, since it brings asyncio into every process.
        from filelock import FileLock

        progress(message("Building the Python sandbox. This is needed only once."))
        # The file is machine code, so nobody else may be able to replace it.
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(target.with_suffix(".lock")):
            if not target.exists():
                _build(target, progress)
                _remove_old(target.parent)
    return target


def _build(target: Path, progress: Callable[[Message], object]) -> None:
    with tempfile.TemporaryDirectory(prefix="sandbox-", dir=target.parent) as name:
        folder = Path(name)
        staging.stage(_packages, folder / "stage")
        # componentize-py adds an environment's packages by itself, so it is shown an empty one.
        (folder / "empty/lib/site-packages").mkdir(parents=True)
        progress(message("Step 1 of 2: packing Python and its libraries …"))
        tool = python("-c", "import componentize_py; componentize_py.script()", "-d", "stage/_guest/world.wit")
        _step([*tool, "-w", "sandbox", "componentize", "_app", "-p", "stage", "-o", "sandbox.wasm"], folder)
        progress(message("Step 2 of 2: compiling for this computer …"))
        _step(python("-m", "lessons.sandbox.engine", "sandbox.wasm", "sandbox.cwasm"), folder)
        (folder / "sandbox.cwasm").replace(target)


def _step(command: list[str], folder: Path) -> None:
    variables = environment() | {"VIRTUAL_ENV": str(folder / "empty")}
    done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BuildError(f"The sandbox could not be built:\n{done.stderr[-4000:]}")


def _remove_old(folder: Path) -> None:
    """Earlier versions' sandboxes, and the folders of builds that were cut off."""
    for path in folder.glob("sandbox-*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > KEEP_OLD_SECONDS:
                shutil.rmtree(path) if path.is_dir() else path.unlink()
