"""The terms of an assignment, and which of its tasks count."""

from datetime import datetime
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lernblatt.classroom.assignments.models import Assignment, Role, Showing
from lernblatt.classroom.assignments.scheme import scheme_of, title_of

_MOMENT = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")


class TermsForm(forms.ModelForm[Assignment]):
    graded = forms.TypedChoiceField(
        label=_("Kind"),
        choices=[(False, _("Practice")), (True, _("Graded"))],
        coerce=lambda value: value == "True",
        widget=forms.RadioSelect,
        initial=False,
        required=False,
        empty_value=False,  # type: ignore[arg-type]  # The stubs allow only text.
    )
    late_percent = forms.IntegerField(
        label=_("A late answer is worth, in percent"),
        help_text=_("Empty or 0: nothing can be handed in after the deadline."),
        min_value=0,
        max_value=100,
        required=False,
    )
    solutions = forms.ChoiceField(
        label=_("Show solutions"),
        choices=[("", _("As suits the kind")), *Showing.choices],
        help_text=_("In practice, after an own try. In graded work, after the deadline or when you release them."),
        required=False,
    )

    class Meta:
        model = Assignment
        fields = [
            "graded",
            "opens_at",
            "deadline",
            "late_percent",
            "attempts",
            "verdicts",
            "solutions",
            "points",
            "counts",
        ]
        widgets = {"opens_at": _MOMENT, "deadline": _MOMENT}
        localized_fields = ["points"]
        help_texts = {
            "opens_at": _("Empty: open now."),
            "deadline": _("Empty: none. Whatever is typed by then is handed in by itself."),
            "attempts": _("For each blank or program. Empty: any number. In graded work, a choice gets one try."),
            "verdicts": _("Whether an answer is right. For a test, choose the deadline or your release."),
            "counts": _("Where a student has answered a blank or program several times."),
            "points": _("What each lesson is worth. Empty: the sum of its required tasks."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Otherwise practice that is turned into graded work would go on showing its solutions.
        if not self.instance.graded and self.instance.solutions == Showing.AT_ONCE:
            self.initial["solutions"] = ""

    def clean_deadline(self) -> datetime | None:
        # The field shows no seconds. Dropping those of "collect now" would make its last minute's answers late.
        entered, stored = self.cleaned_data["deadline"], self.instance.deadline
        return stored if stored and stored.replace(second=0, microsecond=0) == entered else entered

    def clean_late_percent(self) -> int:
        return self.cleaned_data["late_percent"] or 0

    def clean(self) -> dict[str, Any]:
        terms = super().clean() or {}
        opens_at, deadline = terms.get("opens_at"), terms.get("deadline")
        if not terms.get("solutions"):
            withheld = Showing.AFTER_DEADLINE if deadline else Showing.WHEN_RELEASED
            terms["solutions"] = withheld if terms.get("graded") else Showing.AT_ONCE
        if opens_at and deadline and deadline <= opens_at:
            self.add_error("deadline", _("The deadline must be after the opening time."))
        elif deadline and deadline < timezone.now() and not self.instance.pk:
            self.add_error("deadline", _("This deadline has passed already."))
        for name in ("verdicts", "solutions"):
            if terms.get(name) == Showing.AFTER_DEADLINE and not deadline and "deadline" not in self.errors:
                self.add_error(name, _("Set a deadline, or choose another time."))
        return terms


class RolesForm(forms.Form):
    """One choice for each task, and for each stage of a lab."""

    def __init__(self, *args: Any, assignment: Assignment, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rows = []
        for entry in scheme_of(assignment).entries:
            task = entry.task
            items = [(task.id, title_of(task), entry.role, task.points)]
            items += [(f"{task.id}/{unit.id}", unit.title, role, unit.points) for unit, role in entry.stages]
            for item, title, role, points in items:
                self.fields[item] = forms.ChoiceField(label=title, choices=Role, initial=role)
                self.rows.append({"field": self[item], "points": points, "stage": item != task.id, "shown": task.shown})
