"""Named settings in a lesson (front matter and options), checked and explained in plain words."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, StringConstraints, ValidationError
from pydantic_core import ErrorDetails

from lessons.format.problems import Problem, SourceError
from lessons.wording import Message, message

ID_PATTERN = "[a-z0-9][a-z0-9_-]{0,59}"


Id = Annotated[str, StringConstraints(pattern=f"^{ID_PATTERN}$")]
Title = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Lang = Annotated[str, StringConstraints(pattern="^[a-z]{2,3}(-[A-Za-z0-9]{2,8})?$")]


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


def used_twice(name: str) -> Message:
    return message("The id `%(id)s` is used twice.", id=name[:80])


def bad_id(text: str) -> Message:
    return message("`%(id)s` cannot be an id. Use up to 60 lower-case letters, digits and hyphens.", id=text[:80])


def is_id(text: str) -> bool:
    return re.fullmatch(ID_PATTERN, text) is not None
