from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lessons.authoring.limits import check_length
from lessons.authoring.refusal import Refusal
from lessons.catalog.models import Course
from lessons.reader.renderer import FormRenderer

BLOCK_MENU = {
    "table": _("Fill-in table"),
    "cell": _("Run cell"),
    "exercise": _("Checked exercise"),
    "order": _("Lines to order"),
    "checklist": _("Checklist"),
    "values": _("Table with own numbers"),
    "lab": _("Lab"),
    "note": _("Note box"),
    "warning": _("Warning box"),
    "handbook": _("Note for the handbook"),
    "formula": _("Formula"),
}


class _Form(forms.Form):
    default_renderer = FormRenderer

    def add_error(self, field: str | None, error: Any) -> None:
        super().add_error(field, error)
        # The form may stand at the foot of a long page, where its refusal would go unseen.
        if field:
            self.fields[field].widget.attrs["autofocus"] = True


class NewCourseForm(_Form):
    title = forms.CharField(label=_("Title of the course"), max_length=200)
    lang = forms.ChoiceField(label=_("Language"), choices=[("de", "Deutsch"), ("en", "English")])


class CourseForm(forms.ModelForm):  # type: ignore[type-arg]
    default_renderer = FormRenderer

    class Meta:
        model = Course
        fields = ["title", "summary", "audience"]
        labels = {"title": _("Title of the course"), "summary": _("Summary"), "audience": _("Who can open it")}
        help_texts = {
            "audience": _(
                "Groups that you assign a lesson to can always open it. Teachers who can open a course can copy it. "
                "Visitors without a login see only lessons with “public: true”."
            )
        }
        widgets = {"summary": forms.Textarea({"rows": 2}), "audience": forms.RadioSelect}


class LessonForm(_Form):
    title = forms.CharField(label=_("Title of the new lesson"), max_length=200)


class AuthorForm(_Form):
    login = forms.CharField(label=_("Login name of another teacher"), max_length=254)


class ZipForm(_Form):
    archive = forms.FileField(label=_("Zip file"), widget=forms.FileInput({"accept": ".zip"}))


class FileForm(_Form):
    file = forms.FileField(label=_("Image or data file"), help_text=_("It replaces a file of the same name."))


class ImageForm(_Form):
    image = forms.FileField(
        label=_("Image"),
        help_text=_("PNG, JPEG, GIF, WebP or SVG, up to 5 MB."),
        widget=forms.FileInput({"accept": ".png,.jpg,.jpeg,.gif,.webp,.svg"}),
    )
    description = forms.CharField(
        label=_("What does it show?"),
        help_text=_("For readers who cannot see it."),
        max_length=1000,
        error_messages={"required": _("Describe the image for readers who cannot see it.")},
    )


class _Source(forms.Field):
    """Takes any text as it is. A CharField would refuse a stray NUL, and so lose the save."""

    def clean(self, value: Any) -> str:
        if value is None:
            raise forms.ValidationError(self.error_messages["required"])
        try:
            check_length(value)
        except Refusal as reason:
            raise forms.ValidationError(str(reason)) from None
        return str(value)


class SaveForm(_Form):
    source = _Source()
    version = forms.IntegerField(min_value=0)
    writer = forms.SlugField(max_length=40)
    sequence = forms.IntegerField(min_value=0, max_value=2**31 - 1)


class InsertForm(_Form):
    source = _Source()
    kind = forms.ChoiceField(choices=BLOCK_MENU)
    line = forms.IntegerField(min_value=1)
