"""Turns a stored message into the reader's language."""

from django.utils.formats import localize
from django.utils.translation import gettext

from lessons.wording import Message


def translate(sentence: Message) -> str:
    if "values" not in sentence:
        return sentence["text"]
    return gettext(sentence["text"]) % {name: localize(value) for name, value in sentence["values"].items()}
