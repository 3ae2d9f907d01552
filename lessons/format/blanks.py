"""Reads a blank's key from what stands between `[[` and `]]`, with the rules that it is given."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lessons.format import limits
from lessons.format.context import Context
from lessons.format.key_parts import GivenRules
from lessons.format.problems import Problem, SourceError
from lessons.grading.keys import Key
from lessons.grading.rules import BadKey, read_rules
from lessons.wording import message

# A number in a key may be a calculation, which takes longer to read than a word.
_NUMBER_WEIGHT = 10
_ANSWER = re.compile(r"(?:`[^`]*+`|\\;|[^;])++")
_CODE = re.compile(r"`([^`]*+)`")


def read_key(text: str, kind: str, detail: str, given: GivenRules, line: int, context: Context) -> Key:
    answers = [text] if kind == "open" else _answers(text, kind, line)
    weight = _NUMBER_WEIGHT if kind == "number" else 1
    context.spend(limits.ANSWERS, weight * _size_of_key(answers, detail, given.values), line)
    with _located(given.line):
        rules = read_rules(kind, given.values)
    with _located(line):
        return Key(kind, answers, detail, rules, context.lang)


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


def _size_of_key(answers: list[str], detail: str, rules: dict[str, Any]) -> int:
    own = _size([answers, *(rules[name] for name in ("also", "optional") if name in rules)])
    mistakes = rules["mistakes"] if isinstance(rules.get("mistakes"), list) else []
    # Each anticipated mistake is told apart from each answer.
    return _size([rules, detail]) + own * (1 + len(mistakes))


def _size(value: Any) -> int:
    """About how many answers and words there are. A long one counts as several."""
    if isinstance(value, str):
        return 1 + value.count(";") + len(value) // 50
    return sum(map(_size, value.values() if isinstance(value, dict) else value)) or 1
