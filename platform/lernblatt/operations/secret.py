"""The site's secret key: made on first use, and kept where all of the site's nodes find it."""

import secrets
from pathlib import Path

from django.conf import settings
from django.db import connection
from filelock import FileLock


def read_secret() -> str:
    fresh = secrets.token_urlsafe(50)
    if connection.vendor == "postgresql":
        return _from_database(fresh)
    with FileLock(_file().with_suffix(".lock")):
        if not _file().exists():
            replace_secret(fresh)
    return _file().read_text(encoding="utf-8")


def replace_secret(secret: str) -> None:
    if connection.vendor == "postgresql":
        _from_database(secret)
        with connection.cursor() as cursor:
            cursor.execute("UPDATE lernblatt_secret SET secret = %s", [secret])
        return
    # Renamed into place, so that a full disk never leaves an empty secret behind.
    unfinished = _file().with_suffix(".new")
    unfinished.touch(mode=0o600)
    unfinished.write_text(secret, encoding="utf-8")
    unfinished.replace(_file())


def _file() -> Path:
    return settings.DATA_DIR / "secret"


def _from_database(fresh: str) -> str:
    # Not a model: `check --deploy` asks for the secret before anything is migrated.
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE IF NOT EXISTS lernblatt_secret (id int PRIMARY KEY, secret text NOT NULL)")
        cursor.execute("INSERT INTO lernblatt_secret VALUES (1, %s) ON CONFLICT DO NOTHING", [fresh])
        cursor.execute("SELECT secret FROM lernblatt_secret")
        return str(cursor.fetchone()[0])
