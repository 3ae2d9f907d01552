"""YAML as authors type it."""

import re
from typing import Any

import yaml

from lessons.format.limits import MAX_NESTING, too_deep
from lessons.format.problems import SourceError
from lessons.format.settings import given_twice
from lessons.plain_text import storable
from lessons.wording import message

MAX_YAML_LENGTH = 50_000
# Word processors put non-breaking spaces where YAML needs plain ones, and YAML takes three more signs for line ends.
_ODD_SPACE = re.compile(r"^(?:[^\S\n\t]|-)++|(?<=:)[^\S\n]|[\x85\u2028\u2029]", re.MULTILINE)


class _Loader(yaml.CBaseLoader):
    def construct_scalar(self, node: Any) -> str:
        # Between double quotes, YAML makes a NUL of `\0`.
        return storable(super().construct_scalar(node))


def read_yaml(text: str, line: int) -> tuple[dict[str, Any], dict[str, int]]:
    """A YAML mapping and the line of each name. All scalars stay text, so that `no` or `0.50` is what was typed."""
    if len(text) > MAX_YAML_LENGTH:
        raise SourceError.at(
            line, message("These settings have more than %(limit)s characters.", limit=MAX_YAML_LENGTH)
        )
    text = _ODD_SPACE.sub(lambda found: re.sub(r"\s", " ", found[0]), text)
    try:
        _refuse_growth(text, line)
        loader = _Loader(text)
        node = loader.get_single_node()
        if node is None:
            return {}, {}
        if isinstance(node, yaml.MappingNode):
            _refuse_repeats(node, line)
            lines = {str(name.value).lower(): line + name.start_mark.line for name, _ in node.value}
            return {name.lower(): value for name, value in loader.construct_document(node).items()}, lines
    except yaml.MarkedYAMLError as error:
        # An open quotation mark or a forgotten colon is only noticed further down.
        mark = error.context_mark if isinstance(error, yaml.scanner.ScannerError) else None
        mark = mark or error.problem_mark
        line += min(mark.line, text.rstrip().count("\n")) if mark else 0
    except yaml.YAMLError:
        pass
    raise SourceError.at(
        line,
        message(
            "Write one `name: value` a line, and indent with spaces. "
            "Put straight quotation marks around a value that has a colon or starts with a symbol."
        ),
    )


def _refuse_growth(text: str, line: int) -> None:
    """Aliases let a few lines stand for millions of values, and deep nesting overflows the stack."""
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            line += event.start_mark.line if event.start_mark else 0
            raise SourceError.at(line, message("Put quotation marks around a value that starts with `*`."))
        if depth > MAX_NESTING:
            raise SourceError.at(line, too_deep())


def _refuse_repeats(node: yaml.Node, line: int) -> None:
    """YAML keeps the last of two entries with one name, and says nothing."""
    if isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _refuse_repeats(item, line)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for name, value in node.value:
            if isinstance(name, yaml.ScalarNode) and name.value in seen:
                raise SourceError.at(line + name.start_mark.line, given_twice(name.value))
            seen.add(str(name.value))
            _refuse_repeats(value, line)
