"""The `{key}` parts of a table, which give rules to one blank or to a whole column."""

from dataclasses import dataclass
from functools import reduce
from typing import Any

from lessons.format import limits
from lessons.format.context import Context
from lessons.format.directives import Directive
from lessons.format.yaml_text import read_yaml
from lessons.wording import message


@dataclass(frozen=True)
class GivenRules:
    values: dict[str, Any]
    # Of the nearest `{key}` part that gives some.
    line: int


class KeyParts:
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
        """A blank's own rules come before its column's."""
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
