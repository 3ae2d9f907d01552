"""The parts of every page that depend only on the language and the preferences, rendered once per process."""

from functools import lru_cache
from typing import Any

from django.core.signals import setting_changed
from django.dispatch import receiver
from django.forms.utils import flatatt
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import get_script_prefix
from django.utils.autoreload import file_changed
from django.utils.html import format_html

from lessons.reader.preferences import Preferences
from lessons.reader.stylesheet import stylesheet, stylesheet_url

static_url = lru_cache(maxsize=512)(static)


def root_attributes(preferences: Preferences) -> dict[str, str | bool]:
    """What the page's scripts need to know."""
    return {
        "data-line-focus": preferences.line_focus,
        "data-motion": preferences.reduced_motion and "reduce",
        "data-no-italics": preferences.no_italics,
        "data-plain-editor": preferences.plain_editor,
    }


@lru_cache(maxsize=512)
def root_markup(preferences: Preferences, language: str) -> str:
    return format_html('lang="{}"{}', language, flatatt(root_attributes(preferences)))


@lru_cache(maxsize=512)
def head_markup(preferences: Preferences) -> str:
    link = '<link id="reader-style" rel="stylesheet" href="{}">\n{}'
    return format_html(link, stylesheet_url(preferences), render_to_string("lessons/reader/head.html"))


@lru_cache(maxsize=64)
def fixed_markup(template_name: str, language: str) -> str:
    """`language` is the active one, and only keys the cache."""
    return render_to_string(template_name, {"home": get_script_prefix()})


@receiver([setting_changed, file_changed])
def forget_markup(**kwargs: Any) -> None:
    for memoised in (static_url, stylesheet, head_markup, fixed_markup):
        memoised.cache_clear()
