from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from lernblatt.accounts.access import UserRequest, administrator_required
from lernblatt.accounts.invitations import LIFETIME, invite_teacher, open_invitations
from lernblatt.accounts.models import Invitation, LogEntry, User
from lernblatt.accounts.roles import set_administrator
from lernblatt.addresses import class_address


@administrator_required
def teachers(request: UserRequest) -> HttpResponse:
    context = {"teachers": User.objects.teachers(), "open_invitations": open_invitations().count()}
    return render(request, "lernblatt/accounts/teachers.html", context)


@require_POST
@administrator_required
def invite(request: UserRequest) -> HttpResponse:
    link = class_address(request) + invite_teacher(by=request.user)
    return render(request, "lernblatt/accounts/invited.html", {"link": link, "days": LIFETIME.days})


@require_POST
@administrator_required
def withdraw_invitations(request: UserRequest) -> HttpResponse:
    Invitation.objects.all().delete()
    messages.success(request, _("The open invitations no longer work."))
    return redirect("accounts:teachers")


@require_POST
@administrator_required
def role(request: UserRequest, user_id: int) -> HttpResponse:
    # Nobody changes their own role, so an administrator always remains.
    teacher = get_object_or_404(User.objects.teachers().exclude(pk=request.user.pk), pk=user_id)
    set_administrator(teacher, "administers" in request.POST, by=request.user)
    return redirect("accounts:teachers")


@administrator_required
def log(request: UserRequest) -> HttpResponse:
    page = Paginator(LogEntry.objects.select_related("actor", "subject"), 100).get_page(request.GET.get("page"))
    return render(request, "lernblatt/accounts/log.html", {"entries": page})
