"""Text as every editor, browser and database agrees on it."""

import re

# Databases refuse NUL and half a surrogate pair.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def with_plain_lines(text: str) -> str:
    """With one kind of line end, and without the byte order mark that some editors put first."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)
