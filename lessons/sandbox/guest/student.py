"""Runs the student's code, and then the calls that grade it."""

import __future__

import ast
import builtins
import linecache
import sys
from types import CodeType, ModuleType
from typing import Any

from . import channel, clock, console, failures, plain, steps

FILE = "main.py"

_statements: list[CodeType] = []
_setup: CodeType | None = None
_scope: dict[str, Any] = {}
_seed = 0
Outcome = dict[str, Any]


def run(
    code: str, seed: int, at: float, limit: int, eager: bool, grading: bool, setup: str, variables: bool, max_steps: int
) -> Outcome:
    global _seed
    _seed, channel.eager, console.limit = seed, eager, limit
    sys.argv = [FILE]
    console.grading = grading
    clock.start(at)
    clock.ticking = not (grading or variables)
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    try:
        whole = compile(code, FILE, "exec", dont_inherit=True)
    except Exception as error:
        return {"error": failures.describe(error, FILE), "unreadable": True}
    if grading:
        return _prepare_calls(code, whole, setup)

    names = _new_module("__main__")
    recorder = steps.Recorder(FILE, max_steps) if max_steps else None
    if recorder:
        sys.settrace(recorder.trace)
    outcome = _execute(whole, names)
    if recorder:
        recorder.finish(names)
    if variables:
        outcome["variables"] = {k: str(v) for k, v in names.items() if not k.startswith("_") and plain.is_plain(v)}
    return outcome


def call(expression: str, fresh: bool, at: float | None, limit: int) -> Outcome:
    if fresh:
        clock.led, console.limit = False, 0
        if "fault" in (outcome := _load()):
            return outcome
    console.printed, console.limit = 0, limit
    if at is not None:
        clock.moment, clock.led = at, True
    try:
        code = compile(expression, "call.py", "eval", dont_inherit=True)
    except SyntaxError as error:
        return {"fault": failures.for_author(error)}
    try:
        return {"value": plain.encode(eval(code, _scope))}
    except BaseException as error:
        return {"error": failures.describe(error, FILE)}


def _new_module(name: str) -> dict[str, Any]:
    clock.seed(_seed)
    sys.modules[name] = sys.modules["__main__"] = module = ModuleType(name)
    module.__file__ = FILE
    return vars(module)


def _execute(code: CodeType, names: dict[str, Any]) -> Outcome:
    try:
        exec(code, names)
    except BaseException as error:
        sys.settrace(None)
        if not (isinstance(error, SystemExit) and error.code in (None, 0)):
            return {"error": failures.describe(error, FILE)}
    return {}


def _prepare_calls(code: str, whole: CodeType, setup: str) -> Outcome:
    global _setup
    # One by one, so that a failing demo call does not hide the functions below it.
    flags = whole.co_flags & __future__.annotations.compiler_flag
    for statement in ast.parse(code, FILE).body:
        _statements.append(compile(ast.Module([statement], []), FILE, "exec", flags, dont_inherit=True))
    try:
        _setup = compile(setup, "setup.py", "exec", dont_inherit=True)
    except SyntaxError as error:
        return {"fault": failures.for_author(error)}
    return _load()


def _load() -> Outcome:
    global _scope
    names = _new_module("student")
    outcomes = [_execute(statement, names) for statement in _statements]
    # A variable that a learner has named `list` or `sum` must not break the author's expressions.
    _scope = {name: value for name, value in names.items() if callable(value) or not callable(vars(builtins).get(name))}
    _scope["student"] = names
    try:
        exec(_setup or "", _scope)
    except BaseException as error:
        return {"fault": failures.for_author(error)}
    return next(filter(None, outcomes), {})


def rehearse() -> None:
    """Whatever is imported or cached on first use is then already in the snapshot."""
    code = """
import datetime, email.utils, string, time
string.Template("$name").safe_substitute()
datetime.datetime.strptime("2027-01-15 08:00:20", "%Y-%m-%d %H:%M:%S").astimezone().strftime("%c")
email.utils.parsedate_to_datetime(email.utils.formatdate(time.time(), usegmt=True))
print(f"{1.5:.2f}", [1], {"ä": 2})
prnt()
"""
    for source in (code, "if x\n"):
        run(source, 0, clock.moment, limit=1000, eager=False, grading=False, setup="", variables=True, max_steps=0)
    channel.pack("done", None)
    console.printed = 0
