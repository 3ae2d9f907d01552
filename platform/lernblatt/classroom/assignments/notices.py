"""What a student is told about the terms, above the lesson and beside its blocks."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from lernblatt.classroom.assignments.given import Given
from lernblatt.classroom.assignments.models import Assignment, Role
from lernblatt.classroom.assignments.scheme import scheme_of
from lessons.pages.fragments import fragment
from lessons.work.terms import Terms


def explained(terms: Terms, chosen: Given | None, opened: Sequence[Given], *, trial: bool = False) -> Terms:
    """`chosen` is None in self-study."""
    if not chosen and terms == Terms() and not opened:
        return terms
    elsewhere = [other.assignment for other in opened if other is not chosen]
    others = tuple((other.scope, f"{other.group.name} ({other.kind_and_day})") for other in elsewhere)
    facts = {"others": others, "trial": trial, **(_facts(chosen) if chosen else {})}
    # The page then has to say why it gives less than its own terms promise.
    facts["held_back"] = terms != (chosen.terms if chosen else Terms()) and not trial
    key = (terms.fingerprint, *facts.values())
    notice = fragment("lernblatt/assignments/notice.html", get_language(), key, lambda: {"terms": terms, **facts})
    return replace(terms, notice=notice, labels=_labels(chosen.assignment) if chosen and terms.graded else {})


def _facts(given: Given) -> dict[str, object]:
    assignment, deadline = given.assignment, given.terms.deadline
    return {
        "assignment_id": assignment.pk,
        "group": assignment.group.name,
        "points": assignment.graded and (assignment.points or scheme_of(assignment).required),
        "over": bool(deadline and deadline < timezone.now()),
        "late_percent": assignment.late_percent,
        "verdicts": assignment.verdicts,
        "solutions": assignment.solutions,
        "excused": given.excused,
    }


def _labels(assignment: Assignment) -> dict[str, str]:
    labels = {}
    for entry in scheme_of(assignment).entries:
        if entry.role != Role.REQUIRED:
            labels[entry.task.id] = str(entry.role.label)
        elif stages := [f"{unit.title}: {role.label}" for unit, role in entry.stages if role != Role.REQUIRED]:
            labels[entry.task.id] = " · ".join([_("Required"), *stages])
    return labels
