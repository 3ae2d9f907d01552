"""The text in a posted form's fields."""

from django.http import HttpRequest

PREFIX = "a."


def read_fields(request: HttpRequest) -> dict[str, str]:
    """Also the fields that the lesson has lost since the page was shown, so that their text is kept."""
    posted = ((name.removeprefix(PREFIX), text) for name, text in request.POST.items() if name.startswith(PREFIX))
    return {storable(name): storable(str(text)) for name, text in posted}


def storable(text: str) -> str:
    # Forms send CRLF for each line end, and PostgreSQL stores no NUL.
    return text.replace("\r\n", "\n").replace("\0", "")
