"""The text in a posted form's fields."""

from django.http import HttpRequest

from lessons.plain_text import storable

PREFIX = "a."


def read_fields(request: HttpRequest) -> dict[str, str]:
    """Also the fields that the lesson has lost since the page was shown, so that their text is kept."""
    posted = ((name.removeprefix(PREFIX), text) for name, text in request.POST.items() if name.startswith(PREFIX))
    return {posted_text(name): posted_text(str(text)) for name, text in posted}


def posted_text(text: str) -> str:
    """Forms send CRLF for each line end. A NUL is dropped, since a mark in its place would spoil an answer."""
    return storable(text.replace("\r\n", "\n").replace("\0", ""))
