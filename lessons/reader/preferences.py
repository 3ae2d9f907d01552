"""What a reader can choose, and how a choice is written in a cookie or an address."""

import re
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from lessons.reader.colours import contrast
from lessons.reader.palette import READABLE
from lessons.reader.schemes import SCHEMES
from lessons.reader.typefaces import TYPEFACES

LANGUAGES = {"de": "Deutsch", "en": "English"}
COLOUR = re.compile(r"#[0-9a-f]{6}\Z")

OPTIONS: dict[str, Collection[str]] = {
    "paper": ("auto", *SCHEMES, "own"),
    "contrast": ("auto", "soft", "normal", "strong"),
    "size": ("87.5", "100", "112.5", "125", "150", "175", "200", "250", "300"),
    "typeface": TYPEFACES,
    "line_height": ("1.2", "1.4", "1.6", "1.8", "2.0", "2.2"),
    "letter_spacing": ("0", "0.03", "0.06", "0.12", "0.2"),
    "word_spacing": ("0", "0.08", "0.16", "0.3", "0.5"),
    "paragraph_spacing": ("1", "1.5", "2", "2.5", "3"),
    "line_length": ("40", "50", "60", "70", "80"),
    "language": LANGUAGES,
}


class Preferences(NamedTuple):
    """The defaults leave every decision to the browser, and the language to the site."""

    paper: str = "auto"
    contrast: str = "auto"
    own_paper: str = "#fdf6e3"
    own_ink: str = "#073642"
    size: str = "100"
    typeface: str = "system"
    line_height: str = "1.6"
    letter_spacing: str = "0"
    word_spacing: str = "0"
    paragraph_spacing: str = "1"
    line_length: str = "80"
    no_italics: bool = False
    reduced_motion: bool = False
    line_focus: bool = False
    plain_editor: bool = False
    language: str = ""

    def choices(self) -> dict[str, str | bool]:
        """Only what differs from the defaults, which is all that is stored."""
        return {name: value for name, value in self._asdict().items() if value != self._field_defaults[name]}

    def encode(self) -> str:
        return urlencode(self.choices())


DEFAULTS = Preferences()


def read_choices(choices: Mapping[str, Any]) -> Preferences:
    """Drops what is not on offer, so that a stale or edited cookie neither breaks a page nor reaches its CSS."""
    kept: dict[str, Any] = {}
    for name, value in choices.items():
        if isinstance(Preferences._field_defaults.get(name), bool):
            kept[name] = value in (True, "True")
        elif value in OPTIONS.get(name, ()) or (name in ("own_paper", "own_ink") and COLOUR.match(value)):
            kept[name] = value
    preferences = Preferences(**kept)
    if preferences.paper == "own" and contrast(preferences.own_paper, preferences.own_ink) < READABLE:
        return preferences._replace(paper=DEFAULTS.paper)
    return preferences


def decode(text: str) -> Preferences:
    return read_choices(dict(parse_qsl(text)))
