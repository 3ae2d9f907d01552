"""Instances of the built sandbox, and the watch over their processor time. Only workers import this."""

import json
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from wasmtime import Store, WasiConfig, WasmtimeError
from wasmtime.component import Component, Linker

from lessons.sandbox.engine import create_engine
from lessons.sandbox.jobs import MAX_MEMORY
from lessons.sandbox.results import Status

# What Python and its libraries occupy before the code starts.
SNAPSHOT_MEMORY = 60 * 1024 * 1024
# How long a service may go on after the student's time is up.
GRACE_SECONDS = 1.0
MONOTONIC_CLOCK = "wasi:clocks/monotonic-clock@0.2.9"


class Ended(Exception):
    """The instance was cut off, and cannot be used again."""

    def __init__(self, status: Status) -> None:
        self.status = status


class Machine:
    def __init__(self, artifact: Path) -> None:
        self.engine = create_engine()
        self.component = Component.deserialize_file(self.engine, str(artifact))
        self.handle = self.component.get_export_index("handle")
        self.running: list[Instance] = []
        self.linker = self._link()
        self._lock = threading.Lock()
        self._deadline = float("inf")
        self._spare: Instance | None = None
        self._used: list[Instance] = []

    def _link(self) -> Linker:
        linker = Linker(self.engine)
        linker.add_wasip2()
        linker.allow_shadowing = True
        with linker.root() as root:
            root.add_func("ask", lambda store, text: self.running[-1].listener(text))
            # Epochs cannot interrupt a guest that waits for a real timer, so there is none.
            with root.add_instance(MONOTONIC_CLOCK) as clock:
                clock.add_func("now", lambda store: time.thread_time_ns() - self.running[-1].born)
                clock.add_func("resolution", lambda store: 1000)
                clock.add_func("subscribe-instant", _refuse)
                clock.add_func("subscribe-duration", _refuse)
        return linker

    def take(self, listener: Callable[[str], str]) -> "Instance":
        """An instance that nothing has run in."""
        instance, self._spare = self._spare or Instance(self), None
        instance.listener, instance.born = listener, time.thread_time_ns()
        self._used.append(instance)
        return instance

    def tidy(self) -> None:
        """Does between jobs what would otherwise delay the next one."""
        self.allow(float("inf"))
        while self._used:
            self._used.pop().close()
        self._spare = self._spare or Instance(self)

    def allow(self, deadline: float) -> None:
        """Lets guests run until `time.process_time()` reaches the deadline."""
        with self._lock:
            self._deadline = deadline

    def watch(self) -> None:
        """Called often from another thread."""
        with self._lock:
            if time.process_time() > self._deadline:
                self.engine.increment_epoch()
                self._deadline = time.process_time() + GRACE_SECONDS


class Instance:
    listener: Callable[[str], str]
    born = 0

    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.store = Store(machine.engine)
        # An empty configuration grants no folder, variable, stream or address.
        self.store.set_wasi(WasiConfig())
        self.store.set_limits(memory_size=SNAPSHOT_MEMORY + MAX_MEMORY)
        self.store.set_epoch_deadline(2)
        assert machine.handle
        function = machine.linker.instantiate(self.store, machine.component).get_func(self.store, machine.handle)
        assert function
        self.function = function

    def request(self, operation: str, arguments: dict[str, Any], epochs: int = 1) -> str:
        self.store.set_epoch_deadline(epochs)
        self.machine.running.append(self)
        try:
            answer: str = self.function(self.store, json.dumps([operation, arguments]))
        except WasmtimeError as error:
            raise Ended(_status_of(str(error))) from error
        finally:
            self.machine.running.pop()
        return answer

    def close(self) -> None:
        self.store.close()


def _refuse(*arguments: object) -> NoReturn:
    raise Ended(Status.TIME)


def _status_of(trap: str) -> Status:
    if "wasm trap: interrupt" in trap:
        return Status.TIME
    return Status.RECURSION if "call stack exhausted" in trap else Status.ERROR
