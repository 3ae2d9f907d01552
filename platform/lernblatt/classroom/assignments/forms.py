from typing import Any

from django import forms
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lernblatt.accounts.models import User
from lernblatt.classroom.assignments.models import Allowance, Assignment, Role, Showing
from lernblatt.classroom.assignments.scheme import scheme_of
from lernblatt.classroom.groups.models import Group
from lessons.catalog.models import Course, Lesson
from lessons.work.policy import get_policy

_MOMENT = forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")


class TermsForm(forms.ModelForm[Assignment]):
    graded = forms.TypedChoiceField(
        label=_("Kind"),
        choices=[(False, _("Practice")), (True, _("Graded"))],
        coerce=lambda value: value == "True",
        widget=forms.RadioSelect,
        initial=False,
        required=False,
        empty_value=False,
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
            "points": _("What each lesson is worth. Empty: the sum of its required tasks."),
        }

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


def assignable_lessons(teacher: User) -> QuerySet[Lesson]:
    """LTI instructors have no site-wide role, but as teachers of a group they may use what teachers share."""
    shared = Q(course__audience=Course.Audience.TEACHERS) | Q(course__in=get_policy().courses(teacher))
    return (
        Lesson.objects.filter(shared, retired=False)
        .exclude(digest="")
        .select_related("course")
        .order_by("course", "position", "pk")
    )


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


class RolesForm(forms.Form):
    """One choice for each task, and for each stage of a lab."""

    def __init__(self, *args: Any, assignment: Assignment, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.rows = []
        for entry in scheme_of(assignment).entries:
            task = entry.task
            items = [(task.id, task.title or task.id, entry.role, task.points)]
            items += [(f"{task.id}/{unit.id}", unit.title, role, unit.points) for unit, role in entry.stages]
            for item, title, role, points in items:
                self.fields[item] = forms.ChoiceField(label=title, choices=Role, initial=role)
                self.rows.append({"field": self[item], "points": points, "stage": item != task.id, "shown": task.shown})


class AllowanceForm(forms.ModelForm[Allowance]):
    student = forms.ModelChoiceField(User.objects.none(), label=_("Student"), empty_label="")
    everywhere = forms.BooleanField(label=_("In all of this group's present assignments"), required=False)

    class Meta:
        model = Allowance
        fields = ["days", "minutes", "attempts", "lenient_spelling", "excused"]

    field_order = ["student"]

    def __init__(self, *args: Any, group: Group, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        offer(self, "student", group.students.order_by("family_name", "given_name", "pk"))
        for name in ("days", "minutes", "attempts"):
            self.fields[name].required = False

    @property
    def allowed(self) -> dict[str, Any]:
        return {name: getattr(self.instance, name) for name in self.Meta.fields}

    def clean(self) -> dict[str, Any]:
        cleaned = super().clean() or {}
        return cleaned | {name: cleaned.get(name) or 0 for name in ("days", "minutes", "attempts")}


class CopyForm(forms.Form):
    assignments = forms.ModelMultipleChoiceField(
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
        offer(self, "to", Group.objects.taught_by(teacher).active().exclude(pk=group.pk))
        self.initial["assignments"] = assignments


def offer(form: forms.BaseForm, name: str, choices: QuerySet[Any]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = choices
