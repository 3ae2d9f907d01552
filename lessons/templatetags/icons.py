"""Small line icons, drawn on a 24 by 24 grid. They decorate a word and never replace it."""

from functools import cache

from django import template
from django.utils.html import format_html

register = template.Library()

PATHS = {
    "arrow-down": "M12 5v14m-6-6 6 6 6-6",
    "arrow-left": "M19 12H5m6-6-6 6 6 6",
    "arrow-right": "M5 12h14m-6-6 6 6-6 6",
    "arrow-up": "M12 19V5m-6 6 6-6 6 6",
    "check": "m4 13 5 5L20 6",
    "clock": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0m9-5v5l3 3",
    "copy": "M9 9h12v12H9zM5 15H3V3h12v2",
    "download": "M12 3v12m-5-5 5 5 5-5M4 20h16",
    "edit": "m4 20 1-5L16 4l4 4L9 19zM13 7l4 4",
    "eye": "M2 12c5-9 15-9 20 0-5 9-15 9-20 0m8 0a2 2 0 1 0 4 0 2 2 0 1 0-4 0",
    "group": "M5 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M2 21c0-7 14-7 14 0m1-17c4 1 4 7 0 8m2 4q3 1 3 5",
    "hint": "M9 17v-2a6.5 6.5 0 1 1 6 0v2zm1 4h4",
    "lock": "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
    "minus": "M5 12h14",
    "play": "M7 4v16l13-8z",
    "plus": "M5 12h14m-7-7v14",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "reset": "M4 4v5h5M4 9a8.5 8.5 0 1 1 0 6",
    "sheet": "M5 2h9l6 6v14H5zm4 12 2.5 2.5L16 11",
    "trash": "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
    "upload": "M12 15V3M7 8l5-5 5 5M4 20h16",
    "user": "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21c0-7 16-7 16 0",
}


@register.simple_tag
@cache
def icon(name: str) -> str:
    return format_html('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', PATHS[name])
