"""The three ways in: a password, a slip, an invitation."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.debug import sensitive_post_parameters

from lernblatt.accounts.access import UserRequest, next_path
from lernblatt.accounts.forms import LoginForm, NewPasswordForm, NewTeacherForm
from lernblatt.accounts.invitations import FIRST, accept_invitation, find_invitation
from lernblatt.accounts.logins import log_in
from lernblatt.accounts.slips import find_slip, redeem_slip


@sensitive_post_parameters()
def login(request: HttpRequest) -> HttpResponse:
    form = LoginForm(request.POST or None)
    if form.is_valid():
        log_in(request, form.user)
        return HttpResponseRedirect(next_path(request) or settings.LOGIN_REDIRECT_URL)
    # A slip shows a login name and a code, so many will take the code for their password.
    if form.is_bound and find_slip(typed := form.cleaned_data.get("password", "")):
        return redirect(reverse("accounts:slip", query={"code": typed}))
    return render(request, "lernblatt/accounts/login.html", {"form": form})


@sensitive_post_parameters()
def slip(request: HttpRequest) -> HttpResponse:
    """Opening this page uses nothing up, as QR scanners and chat apps open links on their own."""
    if found := find_slip(request.GET.get("code", "")):
        form = NewPasswordForm(request.POST or None, user=found.user)
        if not form.is_valid():
            return render(request, "lernblatt/accounts/slip.html", {"form": form, "account": found.user})
        if redeem_slip(found, form.cleaned_data["password"]):
            log_in(request, found.user)
            return redirect("accounts:welcome")
    return render(request, "lernblatt/accounts/slip_gone.html", status=404)


@sensitive_post_parameters()
def invitation(request: HttpRequest) -> HttpResponse:
    if found := find_invitation(request.GET.get("token", "")):
        form = NewTeacherForm(request.POST or None)
        if not form.is_valid():
            return render(request, "lernblatt/accounts/invitation.html", {"form": form, "first": found.pk == FIRST})
        if accept_invitation(found, form.user):
            log_in(request, form.user)
            return redirect("accounts:welcome")
    return render(request, "lernblatt/accounts/invitation_gone.html", status=404)


@login_required
def welcome(request: UserRequest) -> HttpResponse:
    return render(request, "lernblatt/accounts/welcome.html")
