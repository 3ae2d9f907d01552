"""A course's text files, as editors on any system save them."""

import charset_normalizer

from lessons.format.problems import SourceError
from lessons.wording import message


def decode(content: bytes, name: str, line: int = 1) -> str:
    # Program code looks like noise to the library, so no reading is dropped for that.
    text = charset_normalizer.from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=10).best()
    if text is None:
        raise SourceError.at(line, message("Save `%(name)s` as UTF-8 text.", name=name))
    return str(text)
