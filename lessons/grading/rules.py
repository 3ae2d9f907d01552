"""The rules that an author can add to a key, read from the YAML of its `{key}` parts."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from lessons.wording import Message, message

MAX_ENTRIES = 100


class BadKey(ValueError):
    def __init__(self, *messages: Message) -> None:
        super().__init__(*messages)
        self.messages = list(messages)


def entries(text: str) -> list[str]:
    return [entry for part in text.split(";") if (entry := part.strip())]


# A list may also be written as in a blank: `a; b`.
Texts = Annotated[tuple[str, ...], BeforeValidator(lambda value: entries(value) if isinstance(value, str) else value)]
_Entries = Annotated[Texts, Field(max_length=MAX_ENTRIES)]
Series = Literal["growing", "doubling", "constant", "shrinking", "differing", "scattered"]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Way(_Strict):
    """One way for an open answer to be right: a word of each group, and numbers that behave like this."""

    words: tuple[_Entries, ...] = Field((), max_length=MAX_ENTRIES)
    numbers: Series | None = None
    together: bool = False
    forbidden: _Entries = ()


class Mistake(_Strict):
    answers: Annotated[_Entries, Field(min_length=1)]
    hint: str
    numbers: Series | None = None


class Rules(_Strict):
    mistakes: tuple[Mistake, ...] = Field((), max_length=MAX_ENTRIES)
    also: _Entries = ()
    optional: _Entries = ()
    case: Literal["ignored", "exact"] = "ignored"
    tolerance: str = "0"
    arithmetic: bool = True
    accept: tuple[Way, ...] = Field((), max_length=MAX_ENTRIES)
    forbidden: _Entries = ()
    known: tuple[_Entries, ...] = Field((), max_length=MAX_ENTRIES)


_RULES_OF_KIND = {
    "term": ("mistakes", "also", "optional"),
    "code": ("mistakes", "also", "optional", "case"),
    "number": ("mistakes", "also", "optional", "tolerance", "arithmetic"),
    "choice": ("mistakes", "also"),
    "open": ("mistakes", "also", "accept", "forbidden", "known"),
}
COLUMN_KINDS = tuple(_RULES_OF_KIND)


def read_rules(kind: str, source: Mapping[str, Any]) -> Rules:
    known = _RULES_OF_KIND[kind]
    problems = [
        message(
            "A `%(kind)s` column has no rule `%(rule)s`. Its rules are: %(known)s.",
            kind=kind,
            rule=str(name),
            known=", ".join(known),
        )
        for name in source
        if name not in known
    ]
    try:
        rules = Rules.model_validate({name: source[name] for name in known if name in source})
    except ValidationError as error:
        problems += [_explain(found["type"], found["loc"]) for found in error.errors()]
    if problems:
        raise BadKey(*problems)
    return rules


def too_many(rule: str) -> Message:
    return message("`%(rule)s` can have at most %(limit)s entries.", rule=rule, limit=MAX_ENTRIES)


def _explain(fault: str, place: tuple[int | str, ...]) -> Message:
    rule = " / ".join(str(step + 1) if isinstance(step, int) else step for step in place)
    if fault in ("missing", "too_short"):
        return message("The key lacks `%(rule)s`.", rule=rule)
    if fault == "too_long":
        return too_many(rule)
    if fault == "extra_forbidden":
        return message("The key has an unknown entry `%(rule)s`.", rule=rule)
    return message("The value of `%(rule)s` does not fit. Compare it with the examples in the manual.", rule=rule)
