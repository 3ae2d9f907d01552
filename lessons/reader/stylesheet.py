"""Preferences as CSS. The address of a stylesheet holds its content's hash, so browsers keep it for good."""

import hashlib
from collections.abc import Mapping
from functools import lru_cache

from django.urls import reverse

from lessons.reader.preferences import Preferences
from lessons.reader.schemes import SCHEMES, Scheme
from lessons.reader.typefaces import SYSTEM_CODE, TYPEFACES

NO_ITALICS = "*{font-style:normal!important}em,i{font-weight:600}"
NO_MOTION = "*,::before,::after{animation:none!important;transition:none!important;scroll-behavior:auto!important}"


def rule(selector: str, properties: Mapping[str, str], more: str = "") -> str:
    return selector + "{" + "".join(f"--{name}:{value};" for name, value in properties.items()) + more + "}"


def scheme_rule(scheme: Scheme, contrast: str, selector: str = ":root") -> str:
    palette = scheme.palette("normal" if contrast == "auto" else contrast)
    css = rule(selector, palette, f"color-scheme:{'dark' if scheme.dark else 'light'}")
    if contrast == "auto" and not scheme.high_contrast:
        css += f"@media(prefers-contrast:more){{{rule(selector, scheme.palette('strong'))}}}"
    return css


def colour_rules(preferences: Preferences) -> str:
    if preferences.paper == "auto":
        dark = scheme_rule(SCHEMES["dark"], preferences.contrast)
        return scheme_rule(SCHEMES["white"], preferences.contrast) + f"@media(prefers-color-scheme:dark){{{dark}}}"
    if preferences.paper == "own":
        own = Scheme("", preferences.own_paper, preferences.own_ink)
        # The panel keeps built-in colours: it is the way back from a pair that turns out to be tiring.
        return scheme_rule(own, "normal") + scheme_rule(
            SCHEMES["dark" if own.dark else "white"], "auto", ".preferences"
        )
    return scheme_rule(SCHEMES[preferences.paper], preferences.contrast)


def text_rules(preferences: Preferences) -> str:
    typeface = TYPEFACES[preferences.typeface]
    # `ch` is the width of a zero. In running text an average character is narrower.
    character = "1ch" if typeface.monospace else ".85ch"
    properties = {
        "font": typeface.stack(),
        "mono": typeface.stack() if typeface.monospace else SYSTEM_CODE,
        "leading": preferences.line_height,
        "letter-gap": f"{preferences.letter_spacing}em",
        "word-gap": f"{preferences.word_spacing}em",
        "paragraph-gap": f"{preferences.paragraph_spacing}em",
        "measure": f"calc({preferences.line_length}*({character} + {preferences.letter_spacing}em))",
    }
    return typeface.font_faces() + rule(":root", properties, f"font-size:{preferences.size}%")


@lru_cache(maxsize=512)
def stylesheet(preferences: Preferences) -> str:
    return "".join(
        [
            text_rules(preferences),
            colour_rules(preferences),
            f"@media print{{{scheme_rule(SCHEMES['white'], 'normal')}}}",
            NO_ITALICS if preferences.no_italics else "",
            NO_MOTION if preferences.reduced_motion else f"@media(prefers-reduced-motion){{{NO_MOTION}}}",
        ]
    )


def stylesheet_url(preferences: Preferences) -> str:
    digest = hashlib.sha256(stylesheet(preferences).encode()).hexdigest()[:10]
    return reverse("lessons:preferences-css", query={**preferences.choices(), "v": digest})
