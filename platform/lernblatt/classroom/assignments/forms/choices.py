"""What a form's lists offer to one teacher."""

from typing import Any

from django import forms
from django.db.models import Q, QuerySet

from lernblatt.accounts.models import User
from lessons.catalog.models import Course, Lesson
from lessons.work.policy import get_policy


def assignable_lessons(teacher: User) -> QuerySet[Lesson]:
    """LTI instructors have no site-wide role, but as teachers of a group they may use what teachers share."""
    shared = Q(course__audience=Course.Audience.TEACHERS) | Q(course__in=get_policy().courses(teacher))
    return (
        Lesson.objects.filter(shared, retired=False)
        .exclude(digest="")
        .select_related("course")
        .alias(for_teachers=Q(course__audience=Course.Audience.TEACHERS))
        .order_by("for_teachers", "course", "position", "pk")
    )


def offer(form: forms.BaseForm, name: str, choices: QuerySet[Any]) -> None:
    field = form.fields[name]
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = choices
