from django import forms
from django.utils.translation import gettext_lazy as _

from lernblatt.classroom.rosters.reading.limits import MAX_BYTES
from lernblatt.classroom.rosters.reading.questions import Choice
from lernblatt.classroom.rosters.reading.results import Refusal, Roster
from lernblatt.classroom.rosters.reading.sources import read_file, read_text
from lessons.form_errors import error_text


class ListForm(forms.Form):
    """The list, and the answers to the questions that reading it has raised."""

    text = forms.CharField(required=False, strip=False)
    file = forms.FileField(required=False, allow_empty_file=True)
    given = forms.IntegerField(required=False, min_value=0)
    family = forms.IntegerField(required=False, min_value=0)
    first_row_is_header = forms.BooleanField(required=False)
    order = forms.ChoiceField(required=False, choices=[(order, order) for order in ("given-first", "family-first")])

    def read(self) -> Roster:
        if not self.is_valid():
            raise Refusal(error_text(self))
        answers = dict(self.cleaned_data)
        text, file = answers.pop("text"), answers.pop("file")
        if file:
            return read_file(file.read(MAX_BYTES + 1))
        if not text.strip():
            raise Refusal(_("Paste the names or choose a file."))
        return read_text(text, Choice(**answers))
