"""What differs for one student."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.models import User
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.assignments.forms.choices import offer
from lernblatt.classroom.assignments.models import Allowance
from lernblatt.classroom.groups.models import Group


class AllowanceForm(forms.ModelForm[Allowance]):
    student = forms.ModelChoiceField(User.objects.none(), label=_("Student"), empty_label="")
    everywhere = forms.BooleanField(label=_("In all of this group's present assignments"), required=False)

    class Meta:
        model = Allowance
        fields = ["days", "minutes", "attempts", "lenient_spelling", "excused"]

    field_order = ["student"]

    def __init__(self, *args: Any, group: Group, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer(self, "student", group.students.all())
        in_order = sorted(group.students.all(), key=by_name)
        widget = self.fields["student"].widget
        widget.template_name = "lernblatt/assignments/long_select.html"
        widget.choices = [("", ""), *((one.pk, one.register_name) for one in in_order)]
        for name in ("days", "minutes", "attempts"):
            self.fields[name].required = False

    @property
    def allowed(self) -> dict[str, Any]:
        return {name: getattr(self.instance, name) for name in self.Meta.fields}

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean() or {}
        if "remove" not in self.data and not self.errors and not any(cleaned.get(name) for name in self.Meta.fields):
            raise forms.ValidationError(_("Enter more time or attempts, or tick an exception."))
        return cleaned | {name: cleaned.get(name) or 0 for name in ("days", "minutes", "attempts")}
