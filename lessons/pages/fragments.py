"""Rendered pieces of a page, kept per process.

A key holds everything that its piece was rendered from, so a piece cannot be stale or reach the wrong reader.
"""

import threading
from collections.abc import Callable, Hashable, Mapping
from typing import Any

from cachetools import LRUCache
from cachetools.keys import hashkey
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

MAX_CHARACTERS = 8_000_000
# Even an empty piece takes room, for its key.
KEY_ALLOWANCE = 1000

_kept: LRUCache[Hashable, SafeString] = LRUCache(MAX_CHARACTERS, getsizeof=lambda html: len(html) + KEY_ALLOWANCE)
_lock = threading.Lock()


def fragment(
    template: str, key: Hashable, context: Callable[[], Mapping[str, Any]], language: str | None = None
) -> SafeString:
    return kept((template, key), lambda: render_to_string(template, context()), language)


def kept(key: Hashable, make: Callable[[], str], language: str | None = None) -> SafeString:
    """Finding the active language costs more than finding the piece, so a loop passes it in."""
    full_key = hashkey(language or get_language(), key)
    try:
        with _lock:
            return _kept[full_key]
    except KeyError:
        pass
    html = mark_safe(make())
    if len(html) + KEY_ALLOWANCE < MAX_CHARACTERS:
        with _lock:
            _kept[full_key] = html
    return html
