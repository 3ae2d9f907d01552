"""What a base template needs: `reader_attributes`, `reader_head` and `reader_control`. The other tags are optional."""

from django import template
from django.conf import settings
from django.template import Context
from django.utils.html import format_html
from django.utils.translation import get_language

from lessons.reader.markup import fixed_markup, head_markup, root_markup, static_url
from lessons.reader.preferences import DEFAULTS, Preferences
from lessons.reader.storage import stored_preferences

register = template.Library()

INVITATION = (
    '<aside aria-labelledby="reader-control"><form class="reader-invitation" method="post">'
    '<input type="hidden" name="csrfmiddlewaretoken" value="{}">{}</form></aside>'
)


def stored(context: Context) -> Preferences | None:
    """A page rendered without a request, as when the database is down, has the defaults and no invitation."""
    request = getattr(context, "request", None)
    return stored_preferences(request) if request else DEFAULTS


@register.simple_tag(takes_context=True)
def reader_attributes(context: Context) -> str:
    return root_markup(stored(context) or DEFAULTS, get_language())


@register.simple_tag(takes_context=True)
def reader_head(context: Context) -> str:
    return head_markup(stored(context) or DEFAULTS)


@register.simple_tag
def reader_control() -> str:
    return fixed("lessons/reader/control.html")


@register.simple_tag(takes_context=True)
def reader_invitation(context: Context) -> str:
    if stored(context):
        return ""
    return format_html(INVITATION, context["csrf_token"], fixed("lessons/reader/invitation.html"))


@register.simple_tag
def fixed(template_name: str) -> str:
    """Includes a template that needs no context, rendering it once per language."""
    return fixed_markup(template_name, get_language())


@register.simple_tag
def asset(path: str) -> str:
    return static_url(path)


@register.simple_tag(takes_context=True)
def include_setting(context: Context, setting: str) -> str:
    """Includes the template that an optional setting names."""
    name = getattr(settings, setting, None)
    return context.template.engine.get_template(name).render(context) if name and context.template else ""
