"""Named settings in a lesson (front matter, options, rules), checked and explained in plain words."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from lessons.format.limits import MAX_NESTING
from lessons.format.problems import Problem, SourceError
from lessons.wording import Message, message

ID_PATTERN = "[a-z0-9][a-z0-9_-]{0,59}"
MAX_YAML_LENGTH = 50_000
# Word processors put non-breaking spaces where YAML needs plain ones, and YAML takes three more signs for line ends.
_ODD_SPACE = re.compile(r"^(?:[^\S\n\t]|-)++|(?<=:)[^\S\n]|[\x85\u2028\u2029]", re.MULTILINE)


def _listed(value: object) -> object:
    return [item.strip() for item in value.split(";") if item.strip()] if isinstance(value, str) else value


Id = Annotated[str, StringConstraints(pattern=f"^{ID_PATTERN}$")]
Texts = Annotated[tuple[str, ...], BeforeValidator(_listed)]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, str_strip_whitespace=True)


S = TypeVar("S", bound=Settings)


def read_settings(model: type[S], values: Mapping[str, Any], line: int, lines: Mapping[str, int]) -> S:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise SourceError(
            Problem(lines.get(str(detail["loc"][0]), line) if detail["loc"] else line, _explain(detail, model))
            for detail in error.errors()
        ) from None


def _explain(detail: ErrorDetails, model: type[Settings]) -> Message:
    name = str(detail["loc"][0])[:80] if detail["loc"] else ""
    match detail["type"]:
        case "missing" | "string_too_short":
            return message("`%(name)s` is missing.", name=name)
        case "extra_forbidden":
            return not_known(name, model.model_fields)
        case "bool_parsing":
            return message("`%(name)s` is either `true` or `false`.", name=name)
        case "int_parsing" | "decimal_parsing" | "float_parsing":
            return message("`%(name)s` must be a number.", name=name)
        case "string_type":
            return message("Put quotation marks around the value of `%(name)s`.", name=name)
        case "string_too_long":
            return message(
                "`%(name)s` has more than %(limit)s characters.", name=name, limit=detail["ctx"]["max_length"]
            )
        case "string_pattern_mismatch" if name != "lang":
            return bad_id(str(detail["input"]))
    return message("`%(name)s` cannot be `%(value)s`.", name=name, value=str(detail["input"])[:60])


def not_known(name: str, known: Iterable[str]) -> Message:
    return message("`%(name)s` is not known here. You can use: %(known)s.", name=name[:80], known=", ".join(known))


def given_twice(name: str) -> Message:
    return message("`%(name)s` is given twice. Keep one, or join them.", name=name[:80])


def bad_id(text: str) -> Message:
    return message("`%(id)s` cannot be an id. Use up to 60 lower-case letters, digits and hyphens.", id=text[:80])


def is_id(text: str) -> bool:
    return re.fullmatch(ID_PATTERN, text) is not None


def read_yaml(text: str, line: int) -> tuple[dict[str, Any], dict[str, int]]:
    """A YAML mapping and the line of each name. All scalars stay text, so that `no` or `0.50` is what was typed."""
    if len(text) > MAX_YAML_LENGTH:
        raise SourceError.at(
            line, message("These settings have more than %(limit)s characters.", limit=MAX_YAML_LENGTH)
        )
    text = _ODD_SPACE.sub(lambda found: re.sub(r"\s", " ", found[0]), text)
    try:
        _refuse_growth(text, line)
        loader = yaml.CBaseLoader(text)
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


def too_deep() -> Message:
    return message("This is nested more than %(limit)s levels deep.", limit=MAX_NESTING)
