"""The built-in pairs of paper and ink."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from lessons.reader.colours import BLACK, WHITE, mix, shift
from lessons.reader.palette import derive_palette, is_dark

SOFT_CONTRAST = 8.5


@dataclass(frozen=True)
class Scheme:
    label: str | Promise
    paper: str
    ink: str
    high_contrast: bool = False

    @property
    def dark(self) -> bool:
        return is_dark(self.paper, self.ink)

    def palette(self, contrast: str = "normal") -> dict[str, str]:
        if self.high_contrast:
            return derive_palette(self.paper, self.ink, strong=True)
        if contrast == "strong":
            return derive_palette(self.paper, WHITE if self.dark else BLACK, strong=True)
        if contrast == "soft":
            ink = shift(mix(self.ink, self.paper, 0.4), towards=self.ink, until=SOFT_CONTRAST, against=self.paper)
            return derive_palette(self.paper, ink)
        return derive_palette(self.paper, self.ink)


SCHEMES = {
    "white": Scheme(_("White"), WHITE, "#1c2129"),
    "cream": Scheme(_("Cream"), "#faf3e3", "#29231a"),
    "yellow": Scheme(_("Yellow"), "#fbf5c4", "#26240f"),
    "peach": Scheme(_("Peach"), "#fde7d6", "#2e2018"),
    "rose": Scheme(_("Rose"), "#fbe6ec", "#2d1d23"),
    "lilac": Scheme(_("Lilac"), "#eee8fa", "#231e30"),
    "blue": Scheme(_("Blue"), "#e2eefa", "#17222f"),
    "green": Scheme(_("Green"), "#e4f3e3", "#18261b"),
    "grey": Scheme(_("Grey"), "#e9eaec", "#1e2024"),
    "dark": Scheme(_("Dark"), "#16191f", "#e4e6ea"),
    "contrast-light": Scheme(_("Black on white"), WHITE, BLACK, high_contrast=True),
    "contrast-dark": Scheme(_("Yellow on black"), BLACK, "#ffff4d", high_contrast=True),
}
