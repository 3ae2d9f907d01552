"""Accounts, whatever group they are in."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from lernblatt.accounts.access import UserRequest, administrator_required, teacher_required
from lernblatt.classroom.groups.custody import accounts_in_care_of, home_group, mere_students
from lernblatt.classroom.groups.forms import RenameStudentForm, SearchForm
from lernblatt.classroom.groups.models import Group


@administrator_required
def search(request: UserRequest) -> HttpResponse:
    """Without a search term, lists the accounts that no teacher sees in a group."""
    form = SearchForm(request.GET)
    words = form.cleaned_data["name"].split() if form.is_valid() else []
    accounts = accounts_in_care_of(request.user) if words else mere_students().filter(memberships=None)
    for word in words:
        accounts = accounts.filter(_called(word))
    accounts = accounts.order_by("family_name", "given_name", "pk").prefetch_related("attended_groups")
    context = {
        "form": form,
        "searched": bool(words),
        "accounts": Paginator(accounts, 50).get_page(request.GET.get("page")),
        "idle": Group.objects.idle_for_a_year(),
    }
    return render(request, "lernblatt/groups/accounts.html", context)


def _called(word: str) -> Q:
    found = Q(username__contains=word.lower())
    # SQLite ignores the case of A to Z only, and so would miss "Özdemir" for "özdemir".
    for spelling in {word, word.lower(), word.title()}:
        found |= Q(given_name__icontains=spelling) | Q(family_name__icontains=spelling)
    return found


@teacher_required
def rename(request: UserRequest, user_id: int) -> HttpResponse:
    account = get_object_or_404(accounts_in_care_of(request.user), pk=user_id)
    group = home_group(account, request.user)
    form = RenameStudentForm(request.POST or None, instance=account)
    if not form.is_valid():
        return render(request, "lernblatt/groups/rename.html", {"account": account, "group": group, "form": form})
    account.save(update_fields=form.fields)
    messages.success(request, _("The name is changed. The login name stays the same."))
    return redirect("groups:students", group.pk) if group else redirect("groups:accounts")
