"""Rendered pieces of a page, kept per process.

A key holds everything that its piece was rendered from, so a piece cannot be stale or reach the wrong reader.
"""

import threading
from collections.abc import Callable, Hashable, Mapping
from typing import Any, TypeVar

from cachetools import LRUCache
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

Piece = TypeVar("Piece", SafeString, bytes)
Language = str | None

MAX_CHARACTERS = 8_000_000
# Even an empty piece takes room, for its key.
KEY_ALLOWANCE = 1000

_kept: LRUCache[Hashable, Any] = LRUCache(MAX_CHARACTERS, getsizeof=lambda html: len(html) + KEY_ALLOWANCE)
_lock = threading.Lock()


def fragment(template: str, language: Language, key: Hashable, context: Callable[[], Mapping[str, Any]]) -> SafeString:
    """`language` is the active one. Asking Django for it costs more than finding the piece, so callers pass it on."""
    return kept((template, language, key), lambda: render_to_string(template, context()))


def kept(key: Hashable, make: Callable[[], Piece]) -> Piece:
    try:
        with _lock:
            html: Piece = _kept[key]
    except KeyError:
        html = make()
        if len(html) + KEY_ALLOWANCE < MAX_CHARACTERS:
            with _lock:
                _kept[key] = html
    return html
