"""Parts an answer from the explanation that follows it."""

import re

from lessons.grading.matchers.vocabulary import REASONS

_REMARK = re.compile(
    rf"\b(?:{'|'.join(sorted(REASONS))}|statt|anstatt|z\. ?b|e\.g)\b|\((?=[^()]*\)$)| - (?=[^\W\d])|: (?=[^\W\d])", re.I
)


def split_remark(text: str) -> tuple[str, str]:
    """`8, weil …` and `8 (Grenze)` give `8` and the rest. Without a remark, the rest is empty."""
    found = _REMARK.search(text, 1)
    if not found:
        return text, ""
    return text[: found.start()].rstrip(" ,(-"), text[found.start() :].strip(" ()-:")
