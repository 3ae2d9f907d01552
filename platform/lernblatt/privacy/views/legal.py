"""Imprint, privacy notice and accessibility statement."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from lernblatt.accounts.access import UserRequest, administrator_required
from lernblatt.privacy.forms import LegalPageForm
from lernblatt.privacy.inventory import stored_here
from lernblatt.privacy.models import LegalPage


def show(request: HttpRequest, kind: str) -> HttpResponse:
    return render(request, "lernblatt/privacy/page.html", {"page": _page(kind), "inventory": stored_here})


@administrator_required
def index(request: UserRequest) -> HttpResponse:
    return render(request, "lernblatt/privacy/pages.html", {"pages": [_page(kind) for kind in LegalPage.Kind]})


@administrator_required
def edit(request: UserRequest, kind: str) -> HttpResponse:
    page = _page(kind)
    text = page.text or render_to_string(f"lernblatt/privacy/outlines/{page.kind}.txt").strip()
    form = LegalPageForm(request.POST or None, instance=page, initial={"text": text})
    if not form.is_valid():
        return render(request, "lernblatt/privacy/edit.html", {"page": page, "form": form, "inventory": stored_here})
    form.save()
    messages.success(request, _("The page is published."))
    if page.has_gaps:
        messages.warning(request, _("Some text in [brackets] is still to be filled in."))
    return redirect("privacy:page", kind)


def _page(kind: str) -> LegalPage:
    if kind not in LegalPage.Kind.values:
        raise Http404
    return LegalPage.objects.filter(kind=kind).first() or LegalPage(kind=kind)
