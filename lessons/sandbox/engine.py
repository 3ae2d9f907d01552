"""Wasmtime's settings, which must be the same for compiling and for running. As a program, it compiles."""

import sys
from pathlib import Path

from wasmtime import Config, Engine
from wasmtime.component import Component


def create_engine() -> Engine:
    config = Config()
    config.epoch_interruption = True
    # Wasmtime refuses more than 2 MB by aborting the process.
    config.max_wasm_stack = 1_900_000
    # Tables for native debuggers cost each worker memory. Windows cannot do without them.
    config.native_unwind_info = sys.platform == "win32"
    return Engine(config)


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(Component.from_file(create_engine(), sys.argv[1]).serialize())
