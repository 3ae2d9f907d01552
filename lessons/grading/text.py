"""Typed text in the forms in which it is compared and shown, without differences that nobody means."""

import re
import unicodedata

_PLAIN = (
    dict.fromkeys("„“”‟«»‹›″", '"')
    | dict.fromkeys("‚‘’‛´`′", "'")
    | dict.fromkeys("‐‑‒–—−", "-")
    | dict.fromkeys("\u034f\ufe0e\ufe0f", "")
    | {"…": "...", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl"}
    # Full-width forms, one by one: NFKC would also turn 2³ into 23.
    | {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}
)
_FANCY = re.compile(f"[{''.join(_PLAIN)}]")
_SMILEY = re.compile(r"[😀-🙏](?<=..)")
_STARRED = re.compile(r"(\*\*?)([^*]+)\1")
_WORD = re.compile(r"(?<![\w.,])-?\d+(?:[.,]\d+)*|[^\W_]+|[^\w\s.,;:!?\"'()\-]")


def clean(text: str) -> str:
    text = " ".join(text.split())
    if not text.isprintable():
        text = "".join(letter for letter in text if unicodedata.category(letter) not in ("Cc", "Cf", "Cs"))
    text = unicodedata.normalize("NFC", _FANCY.sub(lambda found: _PLAIN[found[0]], text))
    return " ".join(text.split()) if "  " in text else text.strip()


def unwrap(text: str) -> str:
    """Without the quotes or a chat's stars around it, and the full stop or smiley after it."""
    text = _SMILEY.sub("", text)
    if starred := _STARRED.fullmatch(text):
        text = starred[2]
    return text.lstrip("\"' ").rstrip("\"' .!?,;") or text


def fold(text: str) -> str:
    """In lower case, as a keyboard without umlauts gives it. ß stays, since Maße are not Masse."""
    return text.lower().replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")


def words(text: str) -> list[str]:
    """Folded words, numbers and signs such as + or #, without punctuation."""
    return _WORD.findall(fold(text))


def canonical(answer: str) -> str:
    """The form by which identical answers are grouped. Letter case stays, as it can decide a verdict (mW, MW)."""
    return unwrap(clean(answer))


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
