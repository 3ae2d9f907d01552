"""Where the site runs: its data, database, address and the way of a request."""

import os
from pathlib import Path

import platformdirs

DATA_DIR = Path(os.environ.get("LERNBLATT_DATA") or platformdirs.user_data_dir("lernblatt"))
DATA_DIR.mkdir(parents=True, exist_ok=True)
SECRET_KEY = os.urandom(32).hex()
ALLOWED_HOSTS = ["*"]
TIME_ZONE = "Europe/Berlin"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "lernblatt.sqlite3",
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        },
    }
}
STATIC_URL = "/static/"
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "lernblatt.accounts.middleware.forget_private_pages",
    "lessons.reader.middleware.reader",
]
