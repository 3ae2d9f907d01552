import re
from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.forms.choices import assignable_lessons, offer
from lernblatt.classroom.assignments.forms.terms import TermsForm
from lernblatt.lti.models import Platform
from lernblatt.lti.origins import origin_of
from lessons.catalog.models import Lesson

ADDRESSES = ["login_url", "token_url", "key_set_url"]


class PlatformForm(forms.ModelForm[Platform]):
    class Meta:
        model = Platform
        fields = [
            "name",
            "issuer",
            "client_id",
            "deployments",
            "key_set_url",
            "token_url",
            "login_url",
            "token_audience",
        ]
        widgets = {"deployments": forms.Textarea({"rows": 2}), **dict.fromkeys(ADDRESSES, forms.URLInput)}
        labels = {"token_audience": _("Audience of token requests")}
        help_texts = {
            "issuer": _("Exactly as the platform shows it. A slash at the end makes a difference."),
            "deployments": _("One on each line."),
            "token_audience": _("Leave this empty unless the platform names one."),
        }
        error_messages = {"__all__": {"unique_together": _("This platform is registered with this client ID already.")}}

    def clean_deployments(self) -> str:
        return "\n".join(filter(None, re.split(r"[\s,;]+", self.cleaned_data["deployments"])))

    def clean(self) -> dict[str, Any]:
        entered = super().clean() or {}
        for name in [name for name in ADDRESSES if name in entered]:
            if not origin_of(entered[name]):
                self.add_error(name, _("Enter a whole address that begins with https://."))
            elif settings.PUBLIC_URL.startswith("https:") and not origin_of(entered[name]).startswith("https:"):
                self.add_error(name, _("This site uses HTTPS, so the platform must too."))
        # Keys from an address that was just corrected must not stay in use.
        self.instance.key_set, self.instance.key_set_asked_at = {}, None
        return entered


class ChoiceForm(forms.Form):
    lessons = forms.ModelMultipleChoiceField(
        Lesson.objects.none(), to_field_name="slug", error_messages={"required": _("Choose a lesson.")}
    )
    graded = TermsForm.base_fields["graded"]

    def __init__(self, *args: Any, teacher: User, several: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.several, self.offered = several, assignable_lessons(teacher)
        offer(self, "lessons", self.offered)

    def clean_lessons(self) -> list[Lesson]:
        lessons = list(self.cleaned_data["lessons"])
        if len(lessons) > 1 and not self.several:
            raise forms.ValidationError(_("This activity takes only one lesson."))
        return lessons
