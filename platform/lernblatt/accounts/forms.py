import unicodedata
from typing import Any

from django import forms
from django.contrib.auth.hashers import make_password
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from lernblatt.accounts.models import User
from lernblatt.accounts.throttle import Paused, try_password

AS_TYPED = {"autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class PasswordField(forms.CharField):
    def __init__(self, autocomplete: str, **options: Any) -> None:
        widget = forms.PasswordInput({"autocomplete": autocomplete})
        super().__init__(strip=False, max_length=1000, widget=widget, **options)

    def to_python(self, value: Any) -> str:
        # Keyboards differ in whether "ä" is one character or two.
        return unicodedata.normalize("NFC", super().to_python(value) or "")


class NameField(forms.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=150, **options)

    def to_python(self, value: Any) -> str:
        return " ".join(unicodedata.normalize("NFC", super().to_python(value) or "").split())


class LoginForm(forms.Form):
    username = forms.CharField(
        label=_("Login name"),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "username", "autofocus": True, **AS_TYPED}),
    )
    password = PasswordField("current-password", label=_("Password"))
    user: User

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.user = User.objects.get_by_natural_key(self.cleaned_data["username"])
        except User.DoesNotExist:
            make_password(self.cleaned_data["password"])  # takes as long as a check would
        else:
            if _is_password_of(self.user, self.cleaned_data["password"]):
                return
        raise ValidationError(_("The login name or the password is not right."))


class NewPasswordForm(forms.Form):
    password = PasswordField(
        "new-password",
        label=_("New password"),
        help_text=_("At least 8 characters, and not your name. Three words in a row are easy to remember."),
    )
    repeated = PasswordField("new-password", label=_("The same password again"))

    def __init__(self, *args: Any, user: User | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.user = user or User()

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        validate_password(password, self.user)
        return password

    def clean_repeated(self) -> str:
        repeated: str = self.cleaned_data["repeated"]
        if self.cleaned_data.get("password", repeated) != repeated:
            raise ValidationError(_("The two passwords differ."))
        return repeated


class ChangePasswordForm(NewPasswordForm):
    current = PasswordField("current-password", label=_("Current password"))
    field_order = ["current"]

    def clean_current(self) -> None:
        if not _is_password_of(self.user, self.cleaned_data["current"]):
            raise ValidationError(_("This is not your current password."))


class NameForm(forms.Form):
    given_name = NameField(label=_("Given name"), widget=forms.TextInput({"autocomplete": "given-name"}))
    family_name = NameField(label=_("Family name"), widget=forms.TextInput({"autocomplete": "family-name"}))


class NewAccountForm(NewPasswordForm, NameForm):
    """Fills in `user`, which it does not save."""

    def clean_password(self) -> str:
        for name in ("given_name", "family_name", "username"):
            setattr(self.user, name, self.cleaned_data.get(name, ""))
        return super().clean_password()

    def clean(self) -> None:
        if not self.errors:
            self.user.set_password(self.cleaned_data["password"])


class NewTeacherForm(NewAccountForm):
    username = forms.CharField(
        label=_("Login name"),
        help_text=_("You choose it. Letter case does not matter."),
        max_length=100,
        validators=[RegexValidator(r"^[\w.@+-]+\Z", _("Use letters, digits and . @ + - _ without spaces."))],
        widget=forms.TextInput({"autocomplete": "username", **AS_TYPED}),
    )
    field_order = ["given_name", "family_name", "username"]

    def clean_username(self) -> str:
        username = User.normalize_username(self.cleaned_data["username"])
        if User.objects.filter(username=username).exists():
            raise ValidationError(_("This login name is taken."))
        return username


def _is_password_of(user: User, password: str) -> bool:
    try:
        return try_password(user, password)
    except Paused as pause:
        message = ngettext(
            "Too many wrong passwords. Try again in %(seconds)s second.",
            "Too many wrong passwords. Try again in %(seconds)s seconds.",
            pause.seconds,
        )
        raise ValidationError(message, code="paused", params={"seconds": pause.seconds}) from None
