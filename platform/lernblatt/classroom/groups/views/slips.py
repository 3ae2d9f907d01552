"""Printing slips, for a group or after a reset."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest, teacher_required
from lernblatt.accounts.log import log
from lernblatt.accounts.logins import reset_password
from lernblatt.accounts.models import User
from lernblatt.accounts.slips import slips_on_sheet
from lernblatt.classroom.groups.custody import (
    accounts_in_care_of,
    awaiting_slips,
    home_group,
    home_group_id,
    resettable_by,
)
from lernblatt.classroom.groups.models import Group
from lernblatt.classroom.groups.sheets import issue_sheet
from lernblatt.classroom.groups.signpost import Signpost
from lernblatt.classroom.lookups import taught_group


@teacher_required
def sheet(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    return _render_sheet(request, accounts_in_care_of(request.user).filter(memberships__group=group), group)


@require_POST
@teacher_required
def reissue(request: UserRequest, group_id: int) -> HttpResponse:
    group = taught_group(request, group_id)
    log(gettext_noop("Issued new login slips"), by=request.user, group_id=group.pk)
    return redirect(issue_sheet(group, awaiting_slips(group, request.user)))


@teacher_required
def reset(request: UserRequest, user_id: int) -> HttpResponse:
    account = get_object_or_404(accounts_in_care_of(request.user), pk=user_id)
    if not resettable_by(request.user).filter(pk=user_id).exists():
        raise PermissionDenied(_("This account logs in through its learning platform, and has no password here."))
    if request.method != "POST":
        context = {"account": account, "group": home_group(account, request.user)}
        return render(request, "lernblatt/groups/reset.html", context)
    key = reset_password(account, by=request.user, group_id=home_group_id(account))
    return redirect(reverse("groups:slip", args=[account.pk], query={"sheet": key}))


@teacher_required
def single(request: UserRequest, user_id: int) -> HttpResponse:
    account = get_object_or_404(accounts_in_care_of(request.user), pk=user_id)
    return _render_sheet(request, User.objects.filter(pk=account.pk), home_group(account, request.user))


def _render_sheet(request: UserRequest, users: QuerySet[User], group: Group | None) -> HttpResponse:
    signpost = Signpost(request)
    slips = [(slip, signpost.qr_code(slip.code)) for slip in slips_on_sheet(request.GET.get("sheet", ""), users)]
    return render(request, "lernblatt/groups/slips.html", {"group": group, "slips": slips, "signpost": signpost})
