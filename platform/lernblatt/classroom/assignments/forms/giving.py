"""New assignments: from lessons, or from another group's."""

from typing import Any

from django import forms
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.forms.choices import assignable_lessons, offer
from lernblatt.classroom.assignments.forms.terms import TermsForm
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.groups.models import Group
from lessons.catalog.models import Course, Lesson


class AssignForm(TermsForm):
    lessons = forms.ModelMultipleChoiceField(Lesson.objects.none(), required=False, to_field_name="slug")
    courses = forms.ModelMultipleChoiceField(Course.objects.none(), required=False, to_field_name="slug")
    groups = forms.ModelMultipleChoiceField(
        Group.objects.none(),
        label=_("For which groups?"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one group.")},
    )

    def __init__(self, *args: Any, teacher: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.offered = assignable_lessons(teacher)
        offer(self, "lessons", self.offered)
        offer(self, "courses", Course.objects.filter(pk__in=self.offered.values("course")))
        offer(self, "groups", Group.objects.taught_by(teacher).active())

    def clean(self) -> dict[str, Any]:
        chosen = super().clean()
        wanted = Q(pk__in=chosen.get("lessons", [])) | Q(course__in=chosen.pop("courses", []))
        chosen["lessons"] = list(self.offered.filter(wanted))
        if not chosen["lessons"]:
            self.add_error("lessons", _("Choose a course or at least one lesson."))
        return chosen


class AssignmentsField(forms.ModelMultipleChoiceField[Assignment]):
    def label_from_instance(self, obj: Assignment) -> str:
        return f"{obj} ({obj.kind_and_day})"


class CopyForm(forms.Form):
    assignments = AssignmentsField(
        Assignment.objects.none(), label=_("Assignments"), widget=forms.CheckboxSelectMultiple
    )
    to = forms.ModelChoiceField(Group.objects.none(), label=_("To the group"), empty_label="")
    weeks = forms.IntegerField(
        label=_("Move all dates by this many weeks"),
        help_text=_("52 weeks later is the same weekday next year."),
        initial=52,
        min_value=-520,
        max_value=520,
    )

    def __init__(self, *args: Any, group: Group, teacher: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        assignments = group.assignments.select_related("lesson")
        offer(self, "assignments", assignments)
        offer(self, "to", Group.objects.others_of(teacher, group))
        self.initial["assignments"] = assignments
