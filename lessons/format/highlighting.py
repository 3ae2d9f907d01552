"""Code as HTML, with Pygments' short class names."""

import html
from functools import cache
from threading import Lock

from cachetools import LRUCache, cached
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexer import Lexer
from pygments.lexers import get_lexer_by_name

# Some lexers take quadratic time or worse on odd input, so only these run, and only on short code.
LANGUAGES = frozenset({"python", "py", "pycon", "json", "sql", "java", "javascript", "js", "html", "css", "bash"})
MAX_LENGTH = 10_000
MAX_LINE_LENGTH = 300
KEPT_CHARACTERS = 500_000

_formatter = HtmlFormatter(nowrap=True)


@cache
def _lexer(language: str) -> Lexer:
    return get_lexer_by_name(language, stripnl=False)


def highlighted(code: str, language: str = "python") -> str:
    if language not in LANGUAGES or len(code) > MAX_LENGTH or max(map(len, code.split("\n"))) > MAX_LINE_LENGTH:
        return html.escape(code)
    return _highlighted(code, language)


# An author's preview compiles the whole lesson again after each edit, and most of its code is as it was.
@cached(LRUCache(KEPT_CHARACTERS, getsizeof=lambda markup: len(markup) + 200), lock=Lock())
def _highlighted(code: str, language: str) -> str:
    return highlight(code, _lexer(language), _formatter).replace('<span class="w"> </span>', " ")
