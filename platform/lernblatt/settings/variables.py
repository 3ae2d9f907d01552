"""Reads the environment's variables, with one clear line for a value that cannot be used."""

import gettext
from importlib.resources import files
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import environ
from django.core.exceptions import ImproperlyConfigured

from lernblatt.settings.apps import LANGUAGE_CODE

env = environ.Env()


def _(text: str) -> str:
    # Django's own gettext needs the settings that are just being read.
    return gettext.translation("django", str(files("lernblatt") / "locale"), [LANGUAGE_CODE]).gettext(text)


def read_database_url() -> dict[str, Any]:
    try:
        url = urlsplit(env.str("DATABASE_URL"))
        if url.scheme in ("postgres", "postgresql") and url.path.strip("/") and url.port != 0:
            return dict(env.db_url("DATABASE_URL"))
    except ValueError:
        pass
    # The value is not repeated, as it holds a password.
    raise ImproperlyConfigured(
        _("DATABASE_URL must look like postgres://user:password@host/name, with special characters percent-encoded.")
    )


def read_time_zone() -> str:
    try:
        return ZoneInfo(env.str("LERNBLATT_TIME_ZONE", "") or "Europe/Berlin").key
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(_("LERNBLATT_TIME_ZONE must name a time zone, such as Europe/Berlin.")) from None


def read_workers(default: int) -> int:
    text = env.str("LERNBLATT_WORKERS", "").strip() or str(default)
    if not (text.isdecimal() and int(text)):
        raise ImproperlyConfigured(_("LERNBLATT_WORKERS must be a whole number, 1 or more."))
    return int(text)
