"""Where the site runs: its data, database, address and the way of a request. docs/server.md lists the variables."""

import operator
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import platformdirs
from csp.constants import NONE, SELF
from django.utils.functional import SimpleLazyObject
from django.utils.module_loading import import_string

from lernblatt.settings.variables import env, read_database_url, read_time_zone, read_workers

# Data

DEMO: bool = env.bool("LERNBLATT_DEMO", False)
_data = Path(env.str("LERNBLATT_DATA", "") or platformdirs.user_data_dir("lernblatt", appauthor=False))
DATA_DIR: Path = (_data / "demo" if DEMO else _data).expanduser().absolute()
# The commands that need the folder say why it cannot be made; the others work without it.
with suppress(OSError):
    (DATA_DIR.parent if DEMO else DATA_DIR).mkdir(mode=0o700, parents=True, exist_ok=True)

SECRET_KEY = SimpleLazyObject(lambda: import_string("lernblatt.operations.secret.read_secret")())
TIME_ZONE = read_time_zone()

_database: dict[str, Any]
if env.str("DATABASE_URL", "") and not DEMO:
    _database = {**read_database_url(), "CONN_HEALTH_CHECKS": True}
    _database["OPTIONS"] = {"connect_timeout": 5, "application_name": "lernblatt", **_database.get("OPTIONS", {})}
else:
    _database = {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "lernblatt.sqlite3",
        # With Django's defaults, half of a class's simultaneous submissions fail with "database is locked".
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
        },
    }
# A connection lasts as long as its thread, and `serve` bounds the threads.
DATABASES = {"default": {**_database, "CONN_MAX_AGE": None}}

CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "lernblatt_cache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

# Address

PUBLIC_URL: str = env.str("LERNBLATT_URL", "").strip().rstrip("/").lower()
# Without a public URL this is a laptop, whose address changes with the network.
ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname or "", "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []

if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
else:
    # Browsers complain about this header over plain HTTP.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

# Requests

_cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
WEB_WORKERS: int = 1 if sys.platform == "win32" else read_workers(min(_cores, 4))

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "lernblatt.operations.compression.compress_pages",
    "lernblatt.content_policy.ContentPolicyMiddleware",
    "lernblatt.operations.refusals.refuse_clearly",
    "django.middleware.common.CommonMiddleware",
    # It needs a response whose cookies are set and whose Content-Security-Policy is not written yet.
    "lernblatt.lti.frames.inside_platforms",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "lernblatt.accounts.middleware.identify_user",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "lernblatt.accounts.middleware.forget_private_pages",
    "lessons.reader.middleware.reader",
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [SELF],
    }
}
X_FRAME_OPTIONS = "DENY"

# Far enough above each form's own limit that the form gets to name it. A pasted 5 MB list triples when it is encoded.
LARGEST_REQUEST = 64 * 2**20
DATA_UPLOAD_MAX_MEMORY_SIZE = 16 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 30_000
FILE_UPLOAD_MAX_MEMORY_SIZE = 6 * 2**20

STATIC_URL = "/static/"
STATIC_ROOT: Path = DATA_DIR / "static-cache"
STORAGES = {"staticfiles": {"BACKEND": "lernblatt.operations.static_files.VersionedStorage"}}

# Logs

LOG_DETAILS: bool = env.bool("LERNBLATT_LOG_DETAILS", False)
LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"private": {"()": "lernblatt.operations.logs.PrivateFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "private", "level": "WARNING"}},
    "root": {"handlers": ["stderr"]},
    "filters": {"has_cause": {"()": "django.utils.log.CallbackFilter", "callback": operator.attrgetter("exc_info")}},
    # A refusal, such as a 404 or the health check's 503 while the sandbox is built, is no news.
    "loggers": {"django": {"level": "ERROR"}, "django.request": {"filters": ["has_cause"]}},
}
