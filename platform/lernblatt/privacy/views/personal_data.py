"""Downloading and erasing."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from lernblatt.accounts.access import UserRequest, teacher_required
from lernblatt.accounts.ordering import by_name
from lernblatt.classroom.groups.custody import accounts_in_care_of, home_group
from lernblatt.classroom.groups.models import Group
from lernblatt.privacy import erasure
from lernblatt.privacy.download import collect_data
from lernblatt.privacy.forms import ErasureForm


@login_required
def download(request: UserRequest) -> HttpResponse:
    return JsonResponse(
        collect_data(request.user),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": content_disposition_header(True, f"lernblatt-{request.user.username}.json")},
    )


@teacher_required
def erase_account(request: UserRequest, user_id: int) -> HttpResponse:
    account = get_object_or_404(accounts_in_care_of(request.user), pk=user_id)
    group = home_group(account, request.user)
    form = ErasureForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        erasure.erase_account(account, by=request.user)
        messages.success(request, _("The account is erased."))
        return redirect("groups:students", group.pk) if group else redirect("groups:accounts")
    context = {"account": account, "group": group, "form": form, "inherited": erasure.groups_taught_alone(account)}
    return render(request, "lernblatt/privacy/erase_account.html", context)


@login_required
def erase_group(request: UserRequest, group_id: int) -> HttpResponse:
    groups = Group.objects.all() if request.user.is_administrator else Group.objects.taught_by(request.user)
    group = get_object_or_404(groups, pk=group_id)
    form = ErasureForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        erasure.erase_group(group, by=request.user)
        messages.success(request, _("The group is erased."))
        return redirect("groups:list")
    erased = erasure.erased_with(group)
    kept = group.students.exclude(pk__in=erased)
    context = {"group": group, "form": form, "erased": sorted(erased, key=by_name), "kept": sorted(kept, key=by_name)}
    return render(request, "lernblatt/privacy/erase_group.html", context)
