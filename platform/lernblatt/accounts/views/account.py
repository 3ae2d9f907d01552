from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from lernblatt.accounts.access import UserRequest
from lernblatt.accounts.forms import ChangePasswordForm


@sensitive_post_parameters()
@login_required
def account(request: UserRequest) -> HttpResponse:
    form = ChangePasswordForm(request.POST or None, user=request.user)
    if form.is_valid():
        request.user.set_password(form.cleaned_data["password"])
        request.user.save_password()
        update_session_auth_hash(request, request.user)
        messages.success(request, _("Your password is changed. You are logged out on all other devices."))
        return redirect("accounts:account")
    return render(request, "lernblatt/accounts/account.html", {"form": form})
