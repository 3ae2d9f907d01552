"""What a student fills in to get into a group."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts import slips
from lernblatt.accounts.codes import ALPHABET, read_code
from lernblatt.accounts.forms import AS_TYPED, NewAccountForm
from lernblatt.classroom.groups import joining
from lernblatt.classroom.groups.models import Group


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
