"""A lesson keeps its own language, and the interface within it speaks the reader's."""

from django.utils.html import format_html
from django.utils.translation import get_language


def language_marks(lesson_language: str) -> dict[str, str]:
    """Attributes for the interface's words and for the author's. Both are empty where the languages agree."""
    reader_language = get_language()
    if lesson_language == reader_language:
        return {"in_ours": "", "in_authors": ""}
    return {
        "in_ours": format_html(' lang="{}"', reader_language),
        "in_authors": format_html(' lang="{}"', lesson_language),
    }
