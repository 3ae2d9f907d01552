"""Text files, as editors on any system save them."""

import charset_normalizer

from lessons.format.problems import SourceError
from lessons.wording import message

ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def decode(content: bytes, name: str, line: int = 1) -> str:
    # The options turn off the library's rating of how natural a text looks, which takes program code for noise,
    # and UTF-8 with a rare sign for Windows-1252.
    text = charset_normalizer.from_bytes(
        content, cp_isolation=ENCODINGS, steps=1, chunk_size=1, threshold=10, preemptive_behaviour=False
    ).best()
    if text is None:
        raise SourceError.at(line, message("Save `%(name)s` as UTF-8 text.", name=name))
    return str(text)
