"""Turns a lab's source files into a package."""

import sys
from collections.abc import Sequence
from types import ModuleType


def load(package: str, files: Sequence[tuple[str, str]]) -> ModuleType:
    """Gives the last file's module. A file can import those before it with `from .name import …`."""
    sys.modules.setdefault(package, ModuleType(package)).__path__ = []
    for name, source in files:
        # The student's instance comes here before every scenario, and need compile only once.
        if f"{package}.{name}" not in sys.modules:
            module = sys.modules[f"{package}.{name}"] = ModuleType(f"{package}.{name}")
            module.__package__ = package
            exec(compile(source, f"{name}.py", "exec"), vars(module))
    return sys.modules[f"{package}.{files[-1][0]}"]
