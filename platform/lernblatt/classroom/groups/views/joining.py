"""The projector, and what students do with a code."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest, teacher_required
from lernblatt.accounts.codes import in_blocks
from lernblatt.accounts.logins import log_in
from lernblatt.accounts.models import User
from lernblatt.classroom.groups import joining
from lernblatt.classroom.groups.enrolment import NewStudent, add_student, create_students
from lernblatt.classroom.groups.entry_forms import CodeForm, JoinForm
from lernblatt.classroom.groups.forms import JoinCodeForm
from lernblatt.classroom.groups.models import Group
from lernblatt.classroom.groups.signpost import Signpost
from lernblatt.classroom.lookups import taught_group


@teacher_required
def projector(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    form = JoinCodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        joining.open_joining(group, form.cleaned_data["hours"])
        return redirect("groups:projector", group.pk)
    context = {"group": group, "form": form, "size": group.memberships.count()}
    if join_code := joining.open_codes().filter(group=group).first():
        signpost, code = Signpost(request), in_blocks(join_code.code, 5)
        context |= {"join_code": join_code, "code": code, "signpost": signpost, "qr": signpost.qr_code(code)}
    return render(request, "lernblatt/groups/projector.html", context)


@require_POST
@teacher_required
def close(request: UserRequest, group_id: int) -> HttpResponse:
    joining.close_joining(taught_group(request, group_id))
    messages.success(request, _("The join code no longer works."))
    return redirect("groups:students", group_id)


def enter_code(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.GET if "code" in request.GET else None)
    if not form.is_valid():
        return render(request, "lernblatt/groups/code.html", {"form": form})
    page = "groups:join" if len(form.cleaned_data["code"]) == joining.CODE_LENGTH else "accounts:slip"
    return redirect(reverse(page, query=form.cleaned_data))


@sensitive_post_parameters()
def join(request: HttpRequest) -> HttpResponse:
    group = joining.group_to_join(request.GET.get("code", ""))
    if not group:
        return render(request, "lernblatt/groups/join_closed.html", status=404)
    if request.user.is_authenticated:
        return _join_with_account(request, group, request.user)
    form = JoinForm(request.POST or None, group=group)
    if not form.is_valid():
        return render(request, "lernblatt/groups/join.html", {"group": group, "form": form})
    new = NewStudent(form.user.given_name, form.user.family_name, password_hash=form.user.password)
    log_in(request, create_students(group, [new])[0])
    return redirect("accounts:welcome")


def _join_with_account(request: HttpRequest, group: Group, user: User) -> HttpResponse:
    teaches = group.teachers.filter(pk=user.pk).exists()
    if teaches or "as_myself" not in request.POST:
        return render(request, "lernblatt/groups/join_with_account.html", {"group": group, "teaches": teaches})
    add_student(group, user)
    messages.success(request, _("You are now in %(group)s.") % {"group": group})
    return redirect("/")
