"""Log lines that say where something broke, and nothing that a user typed or was sent."""

import logging
import traceback

from django.conf import settings
from django.core.exceptions import DisallowedHost

from lernblatt.operations.outages import describe_outage, is_outage


class PrivateFormatter(logging.Formatter):
    """An address can be a login link and an exception's message can quote an answer, so both are left out."""

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        line = f"{self.formatTime(record)} {record.levelname} {record.name}: {_subject(record)}"
        if error is None:
            return line
        if settings.LOG_DETAILS:
            return f"{line}\n{''.join(traceback.format_exception(error))}"
        if is_outage(error):
            return f"{line}: {describe_outage(error)}"
        if isinstance(error, DisallowedHost):
            return f"{line}: the Host header is not that of LERNBLATT_URL"
        return f"{line}\n{_frames(error)}"


def _subject(record: logging.LogRecord) -> str:
    request = getattr(record, "request", None)
    if request is None:
        return record.getMessage()
    match = getattr(request, "resolver_match", None)
    return f"{request.method} /{match.route if match else '…'}"


def _frames(error: BaseException) -> str:
    frames = "".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__
    return f"{_frames(error.__cause__)}\n{frames}" if error.__cause__ else frames
