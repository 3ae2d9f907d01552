"""The students of one group."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.log import log
from lernblatt.accounts.logins import end_logins
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.groups.custody import accounts_in_care_of, former_students, mere_students
from lernblatt.classroom.groups.enrolment import add_student, move_student, remove_student
from lernblatt.classroom.groups.forms import OtherGroupForm
from lernblatt.classroom.groups.joining import open_codes
from lernblatt.classroom.groups.models import Membership
from lernblatt.classroom.groups.register import register_of
from lernblatt.classroom.lookups import taught_group


@login_required
def index(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    rows = register_of(group, request.user)
    context = {
        "group": group,
        "tab": "students",
        "students": rows,
        "former": sorted(former_students(group), key=by_name),
        "awaiting": [row for row in rows if row.awaits_slip],
        "join_code": open_codes().filter(group=group).first(),
    }
    return render(request, "lernblatt/groups/students.html", context)


@login_required
def member(request: UserRequest, group_id: int, student_id: int) -> HttpResponse:
    membership = _membership(request, group_id, student_id)
    form = OtherGroupForm(request.POST or None, group=membership.group, teacher=request.user)
    if form.is_valid():
        other = form.cleaned_data["group"]
        if "stay" in request.POST:
            add_student(other, membership.student)
        else:
            move_student(membership, other, by=request.user)
        messages.success(request, _("%(name)s is now in %(group)s.") % {"name": membership.student, "group": other})
        return redirect("groups:students", group_id)
    context = {
        "group": membership.group,
        "tab": "students",
        "account": membership.student,
        "form": form,
        "in_care": accounts_in_care_of(request.user).filter(pk=student_id).exists(),
    }
    return render(request, "lernblatt/groups/member.html", context)


@require_POST
@login_required
def remove(request: UserRequest, group_id: int, student_id: int) -> HttpResponse:
    membership = _membership(request, group_id, student_id)
    remove_student(membership, by=request.user)
    messages.success(request, _("%(name)s has left the group. The work is kept.") % {"name": membership.student})
    return redirect("groups:students", group_id)


@require_POST
@login_required
def take_back(request: UserRequest, group_id: int, student_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    add_student(group, get_object_or_404(former_students(group), pk=student_id))
    return redirect("groups:students", group_id)


@require_POST
@login_required
def log_out(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    end_logins(mere_students().filter(memberships__group=group))
    log(gettext_noop("Logged a group out"), by=request.user, group_id=group.pk)
    messages.success(request, _("All students of this group are logged out."))
    return redirect("groups:students", group_id)


def _membership(request: UserRequest, group_id: int, student_id: int) -> Membership:
    group = taught_group(request, group_id)
    # By way of the account, since a lookup by foreign key fails on SQLite for a number of more than 64 bits.
    return get_object_or_404(group.memberships, student=get_object_or_404(group.students, pk=student_id))
