from django import forms
from django.utils.translation import gettext_lazy as _

from lernblatt.privacy.models import LegalPage


class ErasureForm(forms.Form):
    understood = forms.BooleanField(label=_("I understand that this cannot be undone."))


class LegalPageForm(forms.ModelForm[LegalPage]):
    class Meta:
        model = LegalPage
        fields = ["text"]
        widgets = {"text": forms.Textarea({"rows": 16})}
        help_texts = {"text": _("Replace what stands in [brackets]. A line that begins with ## is a heading.")}
