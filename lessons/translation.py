"""Turns a stored message into the reader's language."""

from django.utils.formats import localize
from django.utils.translation import gettext

from lessons.wording import Message


def translate(sentence: Message) -> str:
    text = sentence["text"]
    if "values" in sentence:
        text = gettext(text) % {name: localize(value) for name, value in sentence["values"].items()}
    return " ".join([text, *map(translate, sentence.get("more", []))])
