"""The site's own settings, on throwaway data."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

_data = Path(tempfile.mkdtemp(prefix="lernblatt-test-"))
atexit.register(shutil.rmtree, _data, ignore_errors=True)
os.environ["LERNBLATT_DATA"] = str(_data)

from lernblatt.settings import *  # noqa: E402, F403
from lernblatt.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, so that threads lock against each other as they do in a running server.
    DATABASES["default"]["TEST"] = {"NAME": str(_data / "test.sqlite3")}

SECRET_KEY = "only for tests"
# The live server finds static files where they lie, so nothing is collected.
STORAGES = {"staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}}
