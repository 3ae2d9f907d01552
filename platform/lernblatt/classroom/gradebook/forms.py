from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from lernblatt.classroom.gradebook.models import Grading
from lernblatt.classroom.gradebook.own_scale import read_steps


class GradingForm(forms.ModelForm[Grading]):
    class Meta:
        model = Grading
        fields = ["kind", "own"]
        widgets = {"kind": forms.RadioSelect, "own": forms.Textarea({"rows": 7})}
        help_texts = {
            "own": _("One grade a line, with the percentage where it begins: “1 from 87.5”. The last begins at 0."),
        }

    def clean(self) -> dict[str, Any]:
        own = self.cleaned_data.get("own")
        if self.cleaned_data.get("kind") == Grading.Kind.OWN and own is not None:
            try:
                read_steps(own)
            except ValidationError as error:
                self.add_error("own", error)
        elif own and own.split() != self.instance.own.split():
            # Saving would look as if the typed scale now held.
            self.add_error("kind", _("You have typed a scale. Choose “My own scale” to use it, or delete the text."))
        return self.cleaned_data
