import math
from collections.abc import Callable
from typing import Any

from django import forms
from django.utils.formats import number_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.reader.colours import contrast
from lessons.reader.palette import READABLE
from lessons.reader.preferences import COLOUR, OPTIONS
from lessons.reader.renderer import FormRenderer
from lessons.reader.typefaces import TYPEFACES

CONTRASTS = {"auto": _("As on your device"), "soft": _("Soft"), "normal": _("Normal"), "strong": _("Strong")}
SPACINGS = [_("Normal"), _("A little wider"), _("Wider"), _("Wide"), _("Very wide")]


def scale(name: str, label: Any, describe: Callable[[str], str]) -> forms.ChoiceField:
    # Described anew for each form, in the language of its reader.
    return forms.ChoiceField(label=label, choices=lambda: [(value, describe(value)) for value in OPTIONS[name]])


def spacing(name: str, label: Any) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=list(zip(OPTIONS[name], SPACINGS, strict=True)))


def colour(label: Any) -> forms.RegexField:
    return forms.RegexField(COLOUR, label=label, widget=forms.TextInput({"type": "color"}))


class PreferencesForm(forms.Form):
    default_renderer = FormRenderer

    paper = forms.ChoiceField(choices=[(value, value) for value in OPTIONS["paper"]])
    own_paper = colour(_("Paper colour"))
    own_ink = colour(_("Text colour"))
    contrast = forms.ChoiceField(label=_("Contrast"), choices=CONTRASTS)
    size = scale("size", _("Text size"), lambda value: f"{number_format(value)} %")
    typeface = forms.ChoiceField(label=_("Typeface"), choices={name: face.label for name, face in TYPEFACES.items()})
    line_height = scale("line_height", _("Line spacing"), number_format)
    line_length = scale("line_length", _("Line length"), lambda value: gettext("about %s characters") % value)
    letter_spacing = spacing("letter_spacing", _("Letter spacing"))
    word_spacing = spacing("word_spacing", _("Word spacing"))
    paragraph_spacing = spacing("paragraph_spacing", _("Paragraph spacing"))
    no_italics = forms.BooleanField(label=_("No italics"), required=False)
    reduced_motion = forms.BooleanField(label=_("No animations"), required=False)
    line_focus = forms.BooleanField(
        label=_("Line focus"), help_text=_("Dims the page except where you point or type."), required=False
    )
    plain_editor = forms.BooleanField(
        label=_("Plain text field for code"), help_text=_("Replaces the code editor."), required=False
    )

    def clean(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        if not self.errors and chosen["paper"] == "own":
            ratio = contrast(chosen["own_paper"], chosen["own_ink"])
            if ratio < READABLE:
                raise forms.ValidationError(
                    gettext(
                        "These two colours are too alike to read: their contrast is %(ratio)s to 1, "
                        "and it must be %(needed)s to 1. Make one lighter or the other darker."
                    ),
                    # Rounded down, or 4.46 would be refused "because it is 4.5".
                    params={"ratio": number_format(math.floor(ratio * 10) / 10), "needed": number_format(READABLE)},
                )
        return chosen
