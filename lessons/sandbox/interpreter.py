"""How this Python is started again, to build the sandbox or as a worker."""

import os
import sys
from pathlib import Path


def python(*arguments: str | Path) -> list[str]:
    """A command line for this Python that ignores the working directory."""
    return [sys.executable, "-P", *map(str, arguments)]


def environment() -> dict[str, str]:
    """Lets a child process find this very package, however it is installed."""
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    return os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
