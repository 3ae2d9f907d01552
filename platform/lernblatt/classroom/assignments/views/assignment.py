"""The teacher's page of one assignment."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.log import log
from lernblatt.classroom.assignments import actions
from lernblatt.classroom.assignments.deadlines import collect_due
from lernblatt.classroom.assignments.forms.terms import RolesForm, TermsForm
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.overview import lesson_url
from lernblatt.classroom.assignments.scheme import scheme_of
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.lookups import taught_assignment


@login_required
def show(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    form = TermsForm(request.POST or None, instance=taught_assignment(request, assignment_id))
    if not form.is_valid():
        return _page(request, assignment, form=form)
    actions.save_terms(form.instance, TermsForm.Meta.fields)
    return _saved(request, assignment)


@require_POST
@login_required
def set_roles(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    form = RolesForm(request.POST, assignment=assignment)
    if not form.is_valid():
        return _page(request, assignment, roles=form)
    assignment.roles = form.cleaned_data
    actions.save_terms(assignment, ["roles"])
    return _saved(request, assignment)


@require_POST
@login_required
def release(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    shown = request.POST.get("show")
    actions.release(assignment, verdicts=shown == "verdicts", solutions=shown == "solutions")
    return _saved(request, assignment)


@require_POST
@login_required
def close(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    if _is_running(assignment):
        actions.close(assignment)
        collect_due([assignment])
        messages.success(request, _("The deadline has passed. Whatever was typed is handed in."))
    return redirect("assignments:show", assignment.pk)


@require_POST
@login_required
def try_out(request: UserRequest, assignment_id: int) -> HttpResponse:
    """Each visit starts clean, as a student's first does."""
    assignment = taught_assignment(request, assignment_id)
    if not assignment.group.memberships.filter(student=request.user).exists():
        assignment.work.filter(user=request.user).delete()
    return redirect(lesson_url(assignment))


@login_required
def delete(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = taught_assignment(request, assignment_id)
    if request.method == "POST":
        log(
            gettext_noop("Deleted an assignment"), by=request.user, group_id=assignment.group_id, detail=str(assignment)
        )
        assignment.delete()
        messages.success(request, _("The assignment is deleted."))
        return redirect("assignments:list", assignment.group_id)
    students = assignment.work.exclude(user=request.user).values("user").distinct().count()
    context = {"assignment": assignment, "group": assignment.group, "tab": "assignments", "students": students}
    return render(request, "lernblatt/assignments/delete.html", context)


def _is_running(assignment: Assignment) -> bool:
    now = timezone.now()
    return assignment.has_opened(now) and not (assignment.deadline and assignment.deadline <= now)


def _page(request: UserRequest, assignment: Assignment, **forms: object) -> HttpResponse:
    context = {
        "assignment": assignment,
        "group": assignment.group,
        "tab": "assignments",
        "terms": terms_of(assignment),
        "running": _is_running(assignment),
        "open_to_some": any(terms_of(assignment, own).open for own in [None, *assignment.allowances.all()]),
        "scheme": scheme_of(assignment),
        "form": TermsForm(instance=assignment),
        "roles": RolesForm(assignment=assignment),
    }
    return render(request, "lernblatt/assignments/show.html", context | forms)


def _saved(request: UserRequest, assignment: Assignment) -> HttpResponse:
    messages.success(request, _("Saved."))
    return redirect("assignments:show", assignment.pk)
