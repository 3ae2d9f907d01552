"""The teacher's pages about assignments."""

from collections import Counter
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.log import log
from lernblatt.classroom.assignments import actions
from lernblatt.classroom.assignments.forms import AllowanceForm, AssignForm, CopyForm, RolesForm, TermsForm
from lernblatt.classroom.assignments.models import Assignment
from lernblatt.classroom.assignments.overview import lesson_url
from lernblatt.classroom.assignments.scheme import scheme_of
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.groups.models import Group
from lessons.work.models import Work


def find_assignment(request: UserRequest, assignment_id: int) -> Assignment:
    taught = Assignment.objects.taught_by(request.user).select_related("group", "lesson__course")
    return get_object_or_404(taught, pk=assignment_id)


@login_required
def new(request: UserRequest) -> HttpResponse:
    groups = list(Group.objects.taught_by(request.user).active())
    if not groups and not request.user.is_teacher:
        raise PermissionDenied(_("Only teachers can assign lessons."))
    if not groups:
        return redirect(f"{reverse('groups:create')}?{urlencode({'next': request.get_full_path()})}")
    initial = {
        "lessons": request.GET.getlist("lesson"),
        "groups": request.GET.getlist("group") or groups[: len(groups) == 1],
    }
    form = AssignForm(request.POST or None, teacher=request.user, initial=initial)
    if not form.is_valid():
        return render(request, "lernblatt/assignments/new.html", {"form": form})
    made = actions.assign(by=request.user, **form.cleaned_data)
    messages.success(
        request, ngettext("%(n)s assignment made.", "%(n)s assignments made.", len(made)) % {"n": len(made)}
    )
    group = made[0].group
    if made[0].graded and len(made) == 1:
        return redirect("assignments:show", made[0].pk)
    return redirect("assignments:list" if group.memberships.exists() else "groups:students", group.pk)


@login_required
def of_group(request: UserRequest, group_id: int) -> HttpResponse:
    group = get_object_or_404(Group.objects.taught_by(request.user), pk=group_id)
    assignments, now = list(group.assignments.select_related("lesson")), timezone.now()
    work = Work.objects.filter(user__memberships__group=group, scope__in=[entry.scope for entry in assignments])
    started = Counter(dict(work.values_list("scope").annotate(Count("user", distinct=True))))
    rows = [
        {
            "assignment": entry,
            "opened": entry.has_opened(now),
            "terms": terms_of(entry),
            "started": started[entry.scope],
        }
        for entry in assignments
    ]
    context = {"group": group, "tab": "assignments", "rows": rows, "students": group.memberships.count()}
    return render(request, "lernblatt/assignments/list.html", context)


@login_required
def show(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    form = TermsForm(request.POST or None, instance=find_assignment(request, assignment_id))
    if not form.is_valid():
        return _page(request, assignment, form=form)
    actions.save_terms(form.instance, TermsForm.Meta.fields)
    return _saved(request, assignment)


@require_POST
@login_required
def set_roles(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    form = RolesForm(request.POST, assignment=assignment)
    if not form.is_valid():
        return _page(request, assignment, roles=form)
    assignment.roles = form.cleaned_data
    actions.save_terms(assignment, ["roles"])
    return _saved(request, assignment)


@require_POST
@login_required
def release(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    shown = request.POST.get("show")
    actions.release(assignment, verdicts=shown == "verdicts", solutions=shown == "solutions")
    return _saved(request, assignment)


@login_required
def allowances(request: UserRequest, assignment_id: int) -> HttpResponse:
    """On a page of its own, so that the assignment's page can be on the projector."""
    assignment = find_assignment(request, assignment_id)
    form = AllowanceForm(request.POST or None, group=assignment.group)
    if form.is_valid():
        chosen = assignment.group.assignments.all() if form.cleaned_data["everywhere"] else [assignment]
        actions.grant_allowance(chosen, form.cleaned_data["student"], **form.allowed)
        messages.success(request, _("Saved."))
        return redirect("assignments:allowances", assignment.pk)
    granted = assignment.allowances.filter(student__memberships__group=assignment.group).select_related("student")
    rows = [(allowance, terms_of(assignment, allowance).deadline) for allowance in granted]
    context = {"assignment": assignment, "group": assignment.group, "tab": "assignments", "form": form, "rows": rows}
    return render(request, "lernblatt/assignments/allowances.html", context)


@require_POST
@login_required
def try_out(request: UserRequest, assignment_id: int) -> HttpResponse:
    """Each visit starts clean, as a student's first does."""
    assignment = find_assignment(request, assignment_id)
    if not assignment.group.memberships.filter(student=request.user).exists():
        assignment.work.filter(user=request.user).delete()
    return redirect(lesson_url(assignment))


@login_required
def delete(request: UserRequest, assignment_id: int) -> HttpResponse:
    assignment = find_assignment(request, assignment_id)
    if request.method == "POST":
        log(
            gettext_noop("Deleted an assignment"), by=request.user, group_id=assignment.group_id, detail=str(assignment)
        )
        assignment.delete()
        return redirect("assignments:list", assignment.group_id)
    students = assignment.work.exclude(user=request.user).values("user").distinct().count()
    context = {"assignment": assignment, "group": assignment.group, "tab": "assignments", "students": students}
    return render(request, "lernblatt/assignments/delete.html", context)


@login_required
def copy(request: UserRequest, group_id: int) -> HttpResponse:
    group = get_object_or_404(Group.objects.taught_by(request.user), pk=group_id)
    form = CopyForm(request.POST or None, group=group, teacher=request.user, initial={"to": request.GET.get("group")})
    if not form.is_valid():
        return render(request, "lernblatt/assignments/copy.html", {"group": group, "tab": "assignments", "form": form})
    actions.copy_assignments(**form.cleaned_data)
    messages.success(request, _("Copied. Please check the dates."))
    return redirect("assignments:list", form.cleaned_data["to"].pk)


def _page(request: UserRequest, assignment: Assignment, **forms: object) -> HttpResponse:
    context = {
        "assignment": assignment,
        "group": assignment.group,
        "tab": "assignments",
        "terms": terms_of(assignment),
        "scheme": scheme_of(assignment),
        "form": TermsForm(instance=assignment),
        "roles": RolesForm(assignment=assignment),
    }
    return render(request, "lernblatt/assignments/show.html", context | forms)


def _saved(request: UserRequest, assignment: Assignment) -> HttpResponse:
    messages.success(request, _("Saved."))
    return redirect("assignments:show", assignment.pk)
