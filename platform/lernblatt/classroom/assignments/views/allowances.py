"""Exceptions have a page of their own, so that the assignment's page can be on the projector."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments import actions
from lernblatt.classroom.assignments.forms.allowance import AllowanceForm
from lernblatt.classroom.lookups import taught_assignment


@login_required
def allowances(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    form = AllowanceForm(request.POST or None, group=assignment.group)
    if form.is_valid():
        chosen = assignment.group.assignments.all() if form.cleaned_data["everywhere"] else [assignment]
        actions.grant_allowance(chosen, form.cleaned_data["student"], **form.allowed)
        messages.success(request, _("Saved."))
        return redirect("assignments:allowances", assignment.pk)
    granted = assignment.allowances.filter(student__memberships__group=assignment.group).select_related("student")
    rows = [(allowance, assignment.deadline_with(allowance)) for allowance in granted]
    context = {"assignment": assignment, "group": assignment.group, "tab": "assignments", "form": form, "rows": rows}
    return render(request, "lernblatt/assignments/allowances.html", context)
