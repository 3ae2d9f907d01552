"""What must be right before the server starts, each with one line that says how to mend it."""

import errno
import os
import socket
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import CommandError
from django.utils.translation import gettext as _

from lernblatt.addresses import is_listening
from lernblatt.operations.outages import describe_unwritable_folder, is_outage


def check_public_url() -> None:
    url = urlsplit(settings.PUBLIC_URL)
    if settings.PUBLIC_URL and not (url.scheme in ("http", "https") and url.hostname and not any(url[2:])):
        raise CommandError(
            _("LERNBLATT_URL must look like https://lernblatt.example.org, with no path. It is “%(url)s”.")
            % {"url": settings.PUBLIC_URL}
        )


def check_data_folder() -> None:
    # Not `tempfile`: on Windows it takes a missing permission for a taken name, and tries two billion others.
    probe = settings.DATA_DIR / f"probe-{os.getpid()}"
    try:
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        probe.write_bytes(b"?")
        probe.unlink()
    except OSError as error:
        if is_outage(error):
            raise
        raise CommandError(describe_unwritable_folder(error.strerror)) from error


def claim_address(host: str, port: int) -> str:
    """The IP address to listen on. Granian shares ports, so it would quietly join another Lernblatt on this one."""
    taken = _("Port %(port)s is taken. Stop the program that uses it, or choose another with --port.") % {"port": port}
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            address = str(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(taken) from error
        reason = _("Lernblatt cannot listen on %(host)s, port %(port)s: %(cause)s")
        raise CommandError(reason % {"host": host, "port": port, "cause": error.strerror}) from error
    # macOS and Windows let one program have a port on 0.0.0.0 while another has it on 127.0.0.1.
    if is_listening(address, port):
        raise CommandError(taken)
    return address
