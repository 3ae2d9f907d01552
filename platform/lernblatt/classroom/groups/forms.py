from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.forms import NameField
from lernblatt.accounts.models import User
from lernblatt.classroom.groups.models import Group


class GroupForm(forms.Form):
    name = forms.CharField(
        label=_("Name of the group"), help_text=_("Your students see it. For example: FI 24 b"), max_length=100
    )


class RenameStudentForm(forms.ModelForm[User]):
    given_name = NameField(label=_("Given name"))
    family_name = NameField(label=_("Family name"), required=False)

    class Meta:
        model = User
        fields = ["given_name", "family_name"]


class SearchForm(forms.Form):
    name = NameField(label=_("Name or login name"), required=False, widget=forms.SearchInput)


class TeacherChoiceField(forms.ModelChoiceField[User]):
    def label_from_instance(self, teacher: User) -> str:
        return teacher.register_name


class CoTeacherForm(forms.Form):
    def __init__(self, *args: Any, group: Group) -> None:
        super().__init__(*args)
        self.candidates = User.objects.teachers().exclude(taught_groups=group)
        self.fields["teacher"] = TeacherChoiceField(self.candidates, label=_("Another teacher"), empty_label="")


class OtherGroupForm(forms.Form):
    def __init__(self, *args: Any, group: Group, teacher: User) -> None:
        super().__init__(*args)
        self.candidates = Group.objects.others_of(teacher, group)
        self.fields["group"] = forms.ModelChoiceField(
            self.candidates, label=_("Another of your groups"), empty_label=""
        )


class JoinCodeForm(forms.Form):
    hours = forms.ChoiceField(
        label=_("The code works for"),
        choices=[(2, _("2 hours")), (24, _("1 day")), (168, _("1 week"))],
        required=False,
    )

    def clean_hours(self) -> timedelta:
        return timedelta(hours=int(self.cleaned_data["hours"] or 2))
