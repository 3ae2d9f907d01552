"""Sentences for a user as plain data: made without Django, stored as JSON, translated when they are shown."""

from typing import NotRequired, TypedDict

Value = str | int | float


class Message(TypedDict):
    text: str
    # Absent for an author's own words, which are neither translated nor filled in.
    values: NotRequired[dict[str, Value]]
    more: NotRequired[list["Message"]]


def message(text: str, /, **values: Value) -> Message:
    """An interface sentence: an English literal with `%(name)s` places. The catalogue collects these calls."""
    return {"text": text, "values": values}


def verbatim(text: str) -> Message:
    """An author's sentence, in the lesson's language. Backticks mark code, here as in `message`."""
    return {"text": text}


def joined(first: Message, *more: Message) -> Message:
    return {**first, "more": [*first.get("more", []), *more]}


def in_english(sentence: Message) -> str:
    text = sentence["text"] % sentence["values"] if "values" in sentence else sentence["text"]
    return " ".join([text, *map(in_english, sentence.get("more", []))])
