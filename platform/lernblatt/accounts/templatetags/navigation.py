"""The navigation is on every page, so its template is rendered once for each kind of user and then only filled in."""

from functools import lru_cache

from django import template
from django.http import HttpRequest
from django.template import Context
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.http import urlencode
from django.utils.translation import get_language

register = template.Library()

# Logging in from one of these pages does not lead back to it.
ENTRANCES = {"", "accounts:login", "accounts:slip", "accounts:invitation", "groups:code"}


@register.simple_tag(takes_context=True)
def site_navigation(context: Context) -> str:
    request: HttpRequest | None = context.get("request")
    if request is None or not hasattr(request, "user"):
        return ""
    user, page = request.user, request.resolver_match.view_name if request.resolver_match else ""
    if not user.is_authenticated:
        back = "" if page in ENTRANCES else "?" + urlencode({"next": request.get_full_path()})
        return format_html(_with_gaps("", False, page, get_language()), back=back)
    markup = _with_gaps(user.role, request.session.get("teaches", False), page, get_language())
    return format_html(markup, name=str(user), id=user.pk, token=context["csrf_token"])


@lru_cache(maxsize=2000)
def _with_gaps(role: str, teaches: bool, page: str, _language: str) -> str:
    return render_to_string("lernblatt/accounts/links.html", {"role": role, "teaches": teaches, "page": page})
