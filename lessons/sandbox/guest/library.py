"""An instance has no files, so the modules and time zones are read into memory while it is built."""

import importlib
import io
import json
import marshal
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

STAGE = Path(__file__).parent.parent
LEFT_OUT = {
    *("_guest", "componentize_py_async_support", "ctypes", "curses", "dbm", "ensurepip", "idlelib"),
    *("multiprocessing", "pydoc_data", "site-packages", "sqlite3", "ssl", "test", "tkinter", "turtle", "turtledemo"),
    *("tzdata", "venv", "webbrowser", "wsgiref", "xmlrpc", "antigravity"),
}
# Importing these would use up the fast lane's time.
PRELOADED = """
    __future__ _strptime abc argparse array ast base64 bisect calendar cmath collections contextlib copy csv dataclasses
    datetime decimal difflib doctest email.utils encodings.ascii encodings.cp1252 encodings.idna encodings.latin_1
    encodings.utf_8_sig enum fractions functools hashlib heapq hmac html http inspect itertools json logging math
    operator pathlib pprint queue random re secrets statistics string struct textwrap threading timeit traceback typing
    unicodedata unittest unittest.mock urllib.parse uuid warnings zoneinfo
""".split()  # noqa: SIM905

_modules: dict[str, tuple[bytes, bool]] = {}
_zones: dict[str, bytes] = {}


class Importer:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _modules:
            return None
        return ModuleSpec(name, self, is_package=_modules[name][1])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        code = marshal.loads(_modules[module.__name__][0])
        module.__file__ = code.co_filename
        exec(code, vars(module))


def freeze() -> None:
    for root in (Path(json.__file__).parents[1], STAGE):
        for path in root.rglob("*.py"):
            parts = path.relative_to(root).with_suffix("").parts
            if parts[0] not in LEFT_OUT and parts[-1] != "__main__":
                is_package = parts[-1] == "__init__"
                code = compile(path.read_bytes(), str(path), "exec", dont_inherit=True)
                _modules[".".join(parts[:-1] if is_package else parts)] = marshal.dumps(code), is_package
    for name in (STAGE / "tzdata/zones").read_text().split():
        _zones[name] = (STAGE / "tzdata/zoneinfo" / name).read_bytes()
    sys.meta_path.insert(2, Importer())


def preload() -> None:
    for name in PRELOADED:
        importlib.import_module(name)
    vars(sys.modules["zoneinfo._common"]).update(load_tzdata=_open_zone)
    vars(sys.modules["zoneinfo"]).update(available_timezones=lambda: set(_zones))
    sys.modules["zoneinfo"].reset_tzpath([])
    # HTTP clients import these two, which WASI lacks, but never use them here.
    for name in ("ssl", "mmap"):
        sys.modules[name] = importlib.import_module(f"_guest.stubs.{name}")
    for name in (STAGE / "packages.txt").read_text().split():
        importlib.import_module(name)


def forget_files() -> None:
    sys.path.clear()
    sys.path_importer_cache.clear()
    del sys.meta_path[3:]


def _open_zone(key: str) -> io.BytesIO:
    if key not in _zones:
        raise sys.modules["zoneinfo"].ZoneInfoNotFoundError(f"No time zone found with key {key}")
    return io.BytesIO(_zones[key])
