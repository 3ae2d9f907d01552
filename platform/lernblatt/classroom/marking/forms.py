from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from lernblatt.classroom.marking.queue.piles import MarkRow
from lessons.templatetags.lessons import points as shown
from lessons.work.models import Mark

MAX_COMMENT_LENGTH = 2000


class PointsField(forms.DecimalField):
    """Takes a decimal comma or point in every language."""

    widget = forms.TextInput(attrs={"inputmode": "decimal", "size": 5, "autocomplete": "off"})

    def to_python(self, value: Any) -> Any:
        return super().to_python(str(value or "").replace(",", "."))


class MarkForm(forms.Form):
    points = PointsField(label=_("Other points"), decimal_places=2)
    comment = forms.CharField(
        label=_("Comment"),
        help_text=_("The students who gave this answer see it."),
        required=False,
        max_length=MAX_COMMENT_LENGTH,
        widget=forms.Textarea(attrs={"rows": 2}),
    )

    # The buttons for full, half and no points need no number.
    use_required_attribute = False

    def __init__(self, possible: Decimal, mark: Mark | MarkRow | None, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data, initial={"points": shown(mark.points), "comment": mark.comment} if mark else None)
        self.possible = possible

    def clean_points(self) -> Decimal:
        points: Decimal = self.cleaned_data["points"]
        if not 0 <= points <= self.possible:
            raise forms.ValidationError(_("Give between 0 and %(most)s points.") % {"most": shown(self.possible)})
        return abs(points)


class OverrideForm(MarkForm):
    points = PointsField(label=_("Points"), decimal_places=2)
    comment = forms.CharField(
        label=_("Reason"),
        help_text=_("The student sees it."),
        max_length=MAX_COMMENT_LENGTH,
        widget=forms.Textarea(attrs={"rows": 3}),
    )

    use_required_attribute = True
