"""`{#id …}` tags, which name the rows, columns and points inside a block."""

import re

from lessons.format.context import Context
from lessons.format.settings import bad_id, is_id, used_twice
from lessons.wording import message

_TAG = re.compile(r"\{\s?#([^{}]*+)\}")


def split_tag(text: str) -> tuple[str, str]:
    """The text without its tag, and what the tag holds."""
    found = _TAG.search(text)
    if not found:
        return text.strip(), ""
    return (text[: found.start()].rstrip() + text[found.end() :]).strip(), found[1].strip()


class Names:
    """Ids that must differ from each other."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.taken: set[str] = set()

    def take(self, name: str, line: int) -> str:
        if not name:
            self._context.report(line, message("An id is missing here. Add one like `{#name}`."))
        elif not is_id(name):
            self._context.report(line, bad_id(name))
        elif name in self.taken:
            self._context.report(line, used_twice(name))
        self.taken.add(name)
        return name
