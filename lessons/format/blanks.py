"""Reads a blank's key from what stands between `[[` and `]]` and from the table's `{key}` parts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from typing import Any

from lessons.format import limits
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.problems import Problem, SourceError
from lessons.format.yaml_text import read_yaml
from lessons.grading.keys import Key, make_key
from lessons.grading.rules import BadKey, read_rules
from lessons.wording import message

# A number in a key may be a calculation, which takes longer to read than a word.
_NUMBER_WEIGHT = 10
_ANSWER = re.compile(r"(?:`[^`]*+`|\\;|[^;])++")
_CODE = re.compile(r"`([^`]*+)`")


@dataclass(frozen=True)
class GivenRules:
    values: dict[str, Any]
    # Of the nearest `{key}` part that gives some.
    line: int


def read_key(text: str, kind: str, detail: str, given: GivenRules, line: int, context: Context) -> Key:
    rules = given.values
    answers = [text] if kind == "open" else _answers(text, kind, line)
    # Each anticipated mistake is told apart from each answer.
    own = _size([answers, *(rules[name] for name in ("also", "optional") if name in rules)])
    size = _size([rules, detail]) + own * (1 + _mistakes(rules))
    context.spend(limits.ANSWERS, size * (_NUMBER_WEIGHT if kind == "number" else 1), line)
    with _located(given.line):
        read_rules(kind, rules)
    with _located(line):
        return make_key(kind, answers, detail, rules, context.lang)


@contextmanager
def _located(line: int) -> Iterator[None]:
    try:
        yield
    except BadKey as error:
        raise SourceError(Problem(line, problem) for problem in error.messages) from None


def _answers(text: str, kind: str, line: int) -> list[str]:
    answers = _ANSWER.findall(text)
    bare = [_CODE.sub("", answer) for answer in answers]
    if any("]]" in answer and "[[" in answer.partition("]]")[2] for answer in bare):
        raise SourceError.at(line, message("A cell can hold one blank. Separate its answers with `;`."))
    if kind != "code" and any("|" in answer for answer in bare):
        raise SourceError.at(line, message("Separate a blank's answers with `;`. To mean a `|`, use backticks."))
    cut_short = text.rstrip().endswith(";") and not text.rstrip().endswith("\\;")
    if kind == "code" and (cut_short or (len(bare) > 1 and not all(map(_is_balanced, bare)))):
        raise SourceError.at(line, message("`;` separates a blank's answers. Put code that has one between backticks."))
    return [_CODE.sub(r"\1", answer).replace("\\;", ";") for answer in answers]


def _is_balanced(code: str) -> bool:
    return sum(map(code.count, "([{")) == sum(map(code.count, ")]}")) and code.count('"') % 2 == 0


def _size(value: Any) -> int:
    """About how many answers and words there are. A long one counts as several."""
    if isinstance(value, str):
        return 1 + value.count(";") + len(value) // 50
    return sum(map(_size, value.values() if isinstance(value, dict) else value)) or 1


def _mistakes(rules: dict[str, Any]) -> int:
    return len(rules["mistakes"]) if isinstance(rules.get("mistakes"), list) else 0


class KeyParts:
    """The `{key}` parts of a table. A blank's own rules come before its column's."""

    def __init__(self, directive: Directive, context: Context) -> None:
        self._context = context
        self._rules: dict[str, list[dict[str, Any]]] = {}
        self._unused: dict[str, int] = {}
        for part in directive.parts("key"):
            with context.carrying_on():
                rules = read_yaml(part.content, part.line + 1)[0]
                for target in set(part.title.lower().replace(",", " ").split()) or {""}:
                    context.spend(limits.ANSWERS, 1, part.line)
                    self._rules.setdefault(target, []).append(rules)
                    self._unused[target] = part.line
        self._lines = dict(self._unused)

    def of(self, row: str, column: str) -> GivenRules:
        targets = [target for target in (f"{row}/{column}", f"*/{column}") if target in self._rules]
        for target in targets:
            self._unused.pop(target, None)
        parts = [rules for target in targets for rules in self._rules[target]]
        line = self._lines[targets[0]] if targets else 0
        self._context.spend(limits.ANSWERS, len(parts), line)
        return GivenRules(reduce(_merged, parts, {}), line)

    def report_unused(self) -> None:
        for target, line in sorted(self._unused.items()):
            unknown = message("The table has no blank `%(id)s`. Write `row/column`.", id=target[:80])
            self._context.report(line, unknown)


def _merged(first: dict[str, Any], second: dict[str, Any]) -> dict[str, Any]:
    both = {name for name in first if isinstance(first[name], list) and isinstance(second.get(name), list)}
    return second | first | {name: first[name] + second[name] for name in both}
