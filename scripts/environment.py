"""Sets up .venv for the scripts beside this file. Uses only the standard library, in syntax that old Pythons read."""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from contextlib import suppress
from pathlib import Path

OLDEST_PYTHON = (3, 11)
CHECKOUT = Path(__file__).resolve().parents[1]
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(lock_name: str) -> None:
    """Install requirements/<lock_name>.txt and the checkout, unless just that was done before."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Lernblatt braucht Python 3.11 oder neuer. Dies ist Python {sys.version.split()[0]}.")
    lock = CHECKOUT / "requirements" / f"{lock_name}.txt"
    # With the folder's place, since the installation points there.
    state = hashlib.sha256(bytes(CHECKOUT) + lock.read_bytes() + (CHECKOUT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{lock_name}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == state:
        return
    # Progress goes to stderr, since stdout may be data, as with `scripts/bench --json`.
    notice = "Lernblatt lädt seine Bibliotheken. Das ist nur einmal nötig und kann ein paar Minuten dauern …"
    print(notice, file=sys.stderr)
    try:
        if not (PYTHON.exists() and PYTHON.with_stem("pip").exists()):
            _create_venv()
        _install(lock)
    except KeyboardInterrupt:
        sys.exit("\nAbgebrochen. Der nächste Start setzt die Installation fort.")
    stamp.write_text(state)


def run_module(*arguments: str) -> None:
    """Hand over to `python -m` in .venv, so that signals and the exit status are its own."""
    command = [str(PYTHON), "-P", "-m", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no real exec. Ctrl+C reaches the child too, and this process waits until that has finished.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    sys.exit(subprocess.call(command))


def _install(lock: Path) -> None:
    command = [PYTHON, "-P", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-deps"]
    with subprocess.Popen([*command, "--requirement", lock, "--editable", CHECKOUT]) as pip:
        while pip.poll() is None:
            print(".", end="", file=sys.stderr, flush=True)
            with suppress(subprocess.TimeoutExpired):
                pip.wait(2)
    print(file=sys.stderr)
    for paths in VENV.glob("**/site-packages/*lernblatt.pth"):
        make_paths_relative(paths)
    if pip.returncode:
        sys.exit("Die Installation ist gescheitert. Prüfen Sie die Internetverbindung und starten Sie noch einmal.")


def make_paths_relative(paths: Path) -> None:
    """Python 3.11 reads this UTF-8 file in the system's encoding, and so misses a checkout in C:\\Users\\Jörg."""
    folders = [paths.parent / line for line in paths.read_text(encoding="utf-8").splitlines()]
    paths.write_text("\n".join(os.path.relpath(folder, paths.parent) for folder in folders), encoding="utf-8")


def _create_venv() -> None:
    try:
        venv.create(VENV, clear=True, symlinks=os.name != "nt", with_pip=True)
    except OSError as error:
        sys.exit(f"Der Ordner {VENV} lässt sich nicht anlegen: {error.strerror}")
    except subprocess.CalledProcessError:
        sys.exit("Diesem Python fehlt pip. Unter Debian und Ubuntu hilft: sudo apt install python3-venv")
