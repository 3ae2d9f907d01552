"""The files that a teacher can download."""

from collections.abc import Callable
from dataclasses import dataclass

from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from lernblatt.classroom.gradebook.book import Book
from lernblatt.classroom.gradebook.exports.answers import answer_rows
from lernblatt.classroom.gradebook.exports.marks import mark_rows
from lernblatt.classroom.gradebook.exports.moodle import moodle_rows
from lernblatt.classroom.gradebook.exports.spreadsheets import write_excel_csv, write_plain_csv, write_xlsx

CONTENT_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv; charset=utf-8",
}


@dataclass(frozen=True)
class Export:
    subject: str
    suffix: str
    write: Callable[[Book], bytes]

    def file_name(self, book: Book) -> str:
        title = book.titles[book.chosen] if book.chosen else ""
        stem = slugify(f"{_(self.subject)} {book.group} {title}", allow_unicode=True)[:100]
        return f"{stem}-{timezone.localdate()}.{self.suffix}"


def _marks_xlsx(book: Book) -> bytes:
    sheets = {_("Graded"): book.graded, _("Practice"): book.practice}
    filled = {name: columns for name, columns in sheets.items() if columns} or {_("Graded"): []}
    return write_xlsx({name: mark_rows(book, columns) for name, columns in filled.items()})


def _marks_csv(book: Book) -> bytes:
    return write_excel_csv(mark_rows(book, [*book.graded, *book.practice]))


def _for_moodle(matched_by: str) -> Export:
    return Export("Moodle", "csv", lambda book: write_plain_csv(moodle_rows(book, matched_by)))


MARKS, ANSWERS = gettext_noop("Gradebook"), gettext_noop("Answers")
EXPORTS = {
    "xlsx": Export(MARKS, "xlsx", _marks_xlsx),
    "csv": Export(MARKS, "csv", _marks_csv),
    "answers-xlsx": Export(ANSWERS, "xlsx", lambda book: write_xlsx({_(ANSWERS): answer_rows(book)})),
    "answers-csv": Export(ANSWERS, "csv", lambda book: write_excel_csv(answer_rows(book))),
    "moodle-login": _for_moodle("external_login"),
    "moodle-id": _for_moodle("external_id"),
}
