from datetime import timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts import slips
from lernblatt.accounts.codes import ALPHABET, read_code
from lernblatt.accounts.forms import AS_TYPED, NameField, NewAccountForm
from lernblatt.accounts.models import User
from lernblatt.classroom.groups import joining
from lernblatt.classroom.groups.models import Group


class GroupForm(forms.Form):
    name = forms.CharField(
        label=_("Name of the group"), help_text=_("Your students see it. For example: FI 24 b"), max_length=100
    )


class RenameStudentForm(forms.ModelForm):  # type: ignore[type-arg]
    given_name = NameField(label=_("Given name"))
    family_name = NameField(label=_("Family name"), required=False)

    class Meta:
        model = User
        fields = ["given_name", "family_name"]


class SearchForm(forms.Form):
    name = NameField(label=_("Name or login name"), required=False, widget=forms.SearchInput)


class TeacherChoiceField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, teacher: User) -> str:
        return f"{teacher.family_name}, {teacher.given_name}"


class CoTeacherForm(forms.Form):
    def __init__(self, *args: Any, group: Group) -> None:
        super().__init__(*args)
        self.candidates = User.objects.teachers().exclude(taught_groups=group)
        self.fields["teacher"] = TeacherChoiceField(self.candidates, label=_("Another teacher"))


class OtherGroupForm(forms.Form):
    def __init__(self, *args: Any, group: Group, teacher: User) -> None:
        super().__init__(*args)
        self.candidates = Group.objects.taught_by(teacher).active().exclude(pk=group.pk)
        self.fields["group"] = forms.ModelChoiceField(self.candidates, label=_("Another of your groups"))


class JoiningForm(forms.Form):
    hours = forms.ChoiceField(
        label=_("The code works for"),
        choices=[(2, _("2 hours")), (24, _("1 day")), (168, _("1 week"))],
        required=False,
    )

    def clean_hours(self) -> timedelta:
        return timedelta(hours=int(self.cleaned_data["hours"] or 2))


class CodeForm(forms.Form):
    """Takes both kinds of code, which differ in length, so that students need not know which they have."""

    code = forms.CharField(
        label=_("Code"),
        help_text=_("From your login slip or from the projector. Letter case and dashes do not matter."),
        max_length=100,
        widget=forms.TextInput({**AS_TYPED, "autocapitalize": "characters", "autocomplete": "off", "autofocus": True}),
    )

    def clean_code(self) -> str:
        code = read_code(self.cleaned_data["code"])
        if strangers := sorted(set(code) - set(ALPHABET)):
            raise ValidationError(
                _("Codes never contain %(characters)s. Please look again."), params={"characters": ", ".join(strangers)}
            )
        if len(code) not in (slips.CODE_LENGTH, joining.CODE_LENGTH):
            raise ValidationError(
                _("A code has %(slip)s characters on a slip and %(join)s on the projector. This one has %(typed)s."),
                params={"slip": slips.CODE_LENGTH, "join": joining.CODE_LENGTH, "typed": len(code)},
            )
        if not (slips.find_slip(code) or joining.group_to_join(code)):
            raise ValidationError(
                _("This code is mistyped, used up or no longer valid. Your teacher can give you a new one.")
            )
        return code


class JoinForm(NewAccountForm):
    namesake = forms.BooleanField(
        label=_("I am someone else with the same name"), required=False, widget=forms.HiddenInput
    )

    def __init__(self, *args: Any, group: Group) -> None:
        super().__init__(*args)
        self.group = group

    def clean(self) -> None:
        # Someone who forgot their password would otherwise start again in a second account, without their work.
        names = self.group.students.values_list("given_name", "family_name")
        if str(self.user).casefold() in {f"{given} {family}".casefold() for given, family in names}:
            self.fields["namesake"].widget = forms.CheckboxInput()
            if not self.cleaned_data.get("namesake"):
                raise ValidationError(
                    _("Someone of this name is in the group already. If it is you, log in or ask your teacher.")
                )
        super().clean()
