"""A group's assignments, and how it gets more."""

from collections import Counter

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from lernblatt.accounts.access import UserRequest
from lernblatt.classroom.assignments.forms.giving import AssignForm, CopyForm
from lernblatt.classroom.assignments.models import Allowance, Assignment, members_work
from lernblatt.classroom.assignments.planning import plan_assignments, plan_copies, save_unless_given
from lernblatt.classroom.assignments.terms import terms_of
from lernblatt.classroom.groups.models import Group
from lernblatt.classroom.lookups import taught_group


@login_required
def of_group(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    assignments, now = list(group.assignments.select_related("lesson")), timezone.now()
    work = members_work(group.pk, assignments)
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
def new(request: UserRequest) -> HttpResponse:
    groups = list(Group.objects.taught_by(request.user).active())
    if not groups and not request.user.is_teacher:
        raise PermissionDenied(_("Only teachers can assign lessons."))
    if not groups:
        return _create_group_first(request)
    initial = {
        "lessons": request.GET.getlist("lesson"),
        "groups": request.GET.getlist("group") or groups[: len(groups) == 1],
    }
    form = AssignForm(request.POST or None, teacher=request.user, initial=initial)
    if not form.is_valid():
        return render(request, "lernblatt/assignments/new.html", {"form": form})
    planned = plan_assignments(by=request.user, **form.cleaned_data)
    made, group = _give(request, planned), planned[0].group
    if len(made) == 1 and made[0].graded:
        return redirect("assignments:show", made[0].pk)
    return redirect("assignments:list" if group.memberships.exists() else "groups:students", group.pk)


@login_required
def copy(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    if request.user.is_teacher and not Group.objects.others_of(request.user, group).exists():
        messages.info(request, _("First create the group that is to get the copies."))
        return _create_group_first(request)
    form = CopyForm(request.POST or None, group=group, teacher=request.user, initial={"to": request.GET.get("group")})
    if not form.is_valid():
        return render(request, "lernblatt/assignments/copy.html", {"group": group, "tab": "assignments", "form": form})
    if _give(request, plan_copies(**form.cleaned_data)):
        messages.info(request, _("Copied. Please check the dates."))
    return redirect("assignments:list", form.cleaned_data["to"].pk)


def _give(request: UserRequest, planned: list[Assignment]) -> list[Assignment]:
    made = save_unless_given(planned)
    if made:
        text = ngettext("%(n)s assignment made.", "%(n)s assignments made.", len(made))
        messages.success(request, text % {"n": len(made)})
    if len(made) < len(planned):
        messages.info(
            request,
            _("What was already assigned on the same terms stays as it is. For a second round, set other dates."),
        )
    lasting = Allowance.objects.exclude(lenient_spelling=False, minutes=0, attempts=0)
    if lasting.filter(assignment__group__in={new.group_id for new in made if new.graded}).exists():
        messages.info(request, _("Exceptions from earlier assignments do not carry over. Grant them again if needed."))
    return made


def _create_group_first(request: UserRequest) -> HttpResponse:
    return redirect(reverse("groups:create", query={"next": request.get_full_path()}))
