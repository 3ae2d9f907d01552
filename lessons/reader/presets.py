"""Ready-made looks, for readers who would rather not go through the details."""

from dataclasses import dataclass

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from lessons.reader.preferences import DEFAULTS, Preferences
from lessons.reader.schemes import SCHEMES, Scheme

# Trying out a look must not take away an aid that the reader depends on, or the pair they mixed.
KEPT = ("language", "own_paper", "own_ink", "reduced_motion", "line_focus", "plain_editor")


@dataclass(frozen=True)
class Preset:
    label: str | Promise
    look: Preferences

    @property
    def scheme(self) -> Scheme:
        return SCHEMES[self.look.paper]

    def applied_to(self, current: Preferences) -> Preferences:
        return self.look._replace(**{name: getattr(current, name) for name in KEPT})


PRESETS = {
    "calm": Preset(_("Like a book"), Preferences(paper="cream", typeface="serif", size="112.5", line_length="70")),
    "spacious": Preset(
        _("Spacious"),
        Preferences(
            paper="blue",
            typeface="andika",
            size="112.5",
            line_height="2.0",
            letter_spacing="0.06",
            word_spacing="0.16",
            paragraph_spacing="2",
            line_length="60",
            no_italics=True,
        ),
    ),
    "large": Preset(
        _("Large and clear"),
        Preferences(paper="contrast-light", typeface="atkinson", size="150", line_length="60", no_italics=True),
    ),
    "night": Preset(_("Evening"), Preferences(paper="dark", contrast="soft", size="112.5")),
}


def reset(current: Preferences) -> Preferences:
    """The language stays: a reader who lost it could not read the way back."""
    return DEFAULTS._replace(language=current.language)
