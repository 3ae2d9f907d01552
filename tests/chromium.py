"""The system's Chromium, as the tests and the benchmarks start it."""

import os
import shutil

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find_chromium():
    return os.environ.get("LERNBLATT_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
