"""Typed text without the differences that nobody means: invisible characters, kinds of quotes, spaces and dashes."""

import re
import unicodedata

_PLAIN = str.maketrans(
    dict.fromkeys("„“”‟«»‹›″", '"')
    | dict.fromkeys("‚‘’‛´`′", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u034f\ufe0e\ufe0f", "")
    | {"…": "...", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"}
    # Full-width forms, one by one: NFKC would also turn 2³ into 23.
    | {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
)
# What a keyboard without umlauts gives. ß stays, since Maße are not Masse.
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_WORD = re.compile(r"(?<![\w.,])-?\d+(?:[.,]\d+)*|[^\W_]+|[^\w\s.,;:!?\"'()\-]")


def clean(text: str) -> str:
    spaced = " ".join(text.split())
    visible = "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    return " ".join(unicodedata.normalize("NFC", visible.translate(_PLAIN)).split())


def unwrap(text: str) -> str:
    """Without the quotes or a chat's stars around it, and the full stop or smiley after it."""
    text = re.sub(r"^(\*\*?)([^*]+)\1$", r"\2", re.sub(r"(?<=.)[😀-🙏]", "", text))
    return text.lstrip("\"' ").rstrip("\"' .!?,;") or text


def fold(text: str) -> str:
    return text.lower().translate(_UMLAUTS)


def words(text: str) -> list[str]:
    """Folded words, numbers and signs such as + or #, without punctuation."""
    return _WORD.findall(fold(text))


def canonical(answer: str) -> str:
    """The form by which identical answers are grouped. Letter case stays, as it can decide a verdict (mW, MW)."""
    return unwrap(clean(answer))
