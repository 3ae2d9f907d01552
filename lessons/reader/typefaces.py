"""The typefaces on offer. scripts/vendor copies their files and lists them in fonts.json."""

import json
from dataclasses import dataclass
from importlib.resources import files

from django.templatetags.static import static
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

SYSTEM_TEXT = 'system-ui,"Segoe UI",Roboto,sans-serif'
SYSTEM_CODE = 'ui-monospace,Menlo,Consolas,"DejaVu Sans Mono",monospace'
FONT_FACE = (
    '@font-face{{font-family:{family};font-weight:{weight};font-display:swap;src:url("{url}");unicode-range:{range}}}'
)


@dataclass(frozen=True)
class Typeface:
    label: str | Promise
    # Folders in static/lessons/fonts. A later one supplies the letters that an earlier one lacks.
    families: tuple[str, ...] = ()
    monospace: bool = False

    def stack(self) -> str:
        return ",".join([*self.families, SYSTEM_CODE if self.monospace else SYSTEM_TEXT])

    def font_faces(self) -> str:
        """A browser fetches a file only when the page has a letter from its range."""
        index = json.loads(files("lessons.reader").joinpath("fonts.json").read_bytes())
        return "".join(
            FONT_FACE.format(family=family, url=static(f"lessons/fonts/{family}/{face['file']}"), **face)
            for family in self.families
            for face in index[family]
        )


TYPEFACES = {
    "system": Typeface(_("Your device's typeface")),
    "atkinson": Typeface("Atkinson Hyperlegible Next", ("atkinson-hyperlegible-next", "andika")),
    "andika": Typeface("Andika", ("andika",)),
    "lexend": Typeface("Lexend", ("lexend", "andika")),
    "opendyslexic": Typeface("OpenDyslexic", ("opendyslexic", "andika")),
    "serif": Typeface(_("Literata (serif)"), ("literata",)),
    "mono": Typeface(_("Source Code Pro (monospace)"), ("source-code-pro",), monospace=True),
}
