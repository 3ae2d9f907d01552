"""What must be right before the server starts, each with one line that says how to mend it."""

import errno
import socket
import tempfile
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _

from lernblatt.operations.outages import describe_unwritable_folder, is_outage


def check_public_url() -> None:
    url = urlsplit(settings.PUBLIC_URL)
    if settings.PUBLIC_URL and not (url.scheme in ("http", "https") and url.hostname and not any(url[2:])):
        raise CommandError(
            _("LERNBLATT_URL must look like https://lernblatt.example.org, with no path. It is “%(url)s”.")
            % {"url": settings.PUBLIC_URL}
        )


def check_data_folder() -> None:
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=settings.DATA_DIR, buffering=0) as probe:
            probe.write(b"?")
    except OSError as error:
        if is_outage(error):
            raise
        raise CommandError(describe_unwritable_folder(error.strerror)) from error


def claim_address(host: str, port: int) -> str:
    """The IP address to listen on. Granian shares ports, so it would quietly join another Lernblatt on this one."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = _("Port %(port)s is taken. Stop the program that uses it, or choose another with --port.")
        else:
            reason = _("Lernblatt cannot listen on %(host)s, port %(port)s: %(cause)s")
        raise CommandError(reason % {"host": host, "port": port, "cause": error.strerror}) from error
