"""What is a name, and which part of it is the family's."""

import re

from lernblatt.classroom.rosters.reading.headings import Order

LIST_MARKER = re.compile(r"\A(?:\(?\d{1,4}(?:[.):]+\s*|\s+[-–]\s+)|[-–—*•·◦▪●○‣\uf0b7]\s*)(?=[^\W\d]|\?|\Z)")
BARE_NUMBER = re.compile(r"\A\d{1,4}\s+")
LETTER = re.compile(r"[^\W\d_]|[?\ufffd]")
NOTE = re.compile(
    r"\A(?:\d|#)|:|\d[./]\d"
    r"|\A(?:summe|gesamt\w*|insgesamt|anzahl|total|durchschnitt|mittelwert|unterschrift|schuljahr)\b"
    r"|\A(?:(?:klassen|kurs|namens|schüler|teilnehmer|teilnehmenden)liste|class list|klassenl(?:ehr|eit)\w+)\b"
    r"|\A(?:lehrkraft|dozent(?:in)?|kursleit\w+|datum)\b"
    r"|\A(?:erstellt|gedruckt|exportiert|generated|printed|exported|ende der|end of)\b"
    r"|\A(?:seite|page|stand|klasse|class|kurs|gruppe|group|männlich|weiblich) \S*\d",
    re.IGNORECASE,
)
# "?" is what Excel saves for a letter outside Windows-1252. "Ã¼" is an "ü" that some program misread and saved again.
LOST_LETTER = re.compile("[?\ufffd]|[ÃÄÅ][\xa1-\xbfŸ–œ„‚™›‡]")
PARTICLES = {"von", "vom", "van", "de", "del", "della", "da", "di", "dos", "du", "zu", "zum", "zur", "ten", "ter"}


def without_marker(text: str) -> str:
    """Drops the number or bullet of a typed list."""
    text = LIST_MARKER.sub("", text)
    return BARE_NUMBER.sub("", text) if text.count(",") == 1 else text


def is_name(text: str) -> bool:
    """False for titles, sums, dates and page numbers."""
    return bool(LETTER.search(text)) and not NOTE.search(text)


def split_name(whole: str, order: Order, *, chosen: bool) -> tuple[str, str] | None:
    """Given and family name, or None if that would be a guess. Only a teacher's choice divides three words."""
    if "," in whole:
        before, _comma, after = (part.strip(" ,;") for part in whole.partition(","))
        return (before, after) if order == "given-first" and not chosen else (after, before)
    words = whole.split()
    if len(words) == 1:
        return "", whole
    if not order or (len(words) > 2 and not chosen):
        return None
    if order == "given-first":
        cut = next((place for place, word in enumerate(words) if place and word in PARTICLES), len(words) - 1)
        return " ".join(words[:cut]), " ".join(words[cut:])
    cut = next((place for place, word in enumerate(words[:-1]) if word not in PARTICLES | {"der", "den"}), 0) + 1
    return " ".join(words[cut:]), " ".join(words[:cut])
