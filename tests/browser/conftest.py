import os

import pytest
from django.conf import settings
from django.test import Client
from playwright.sync_api import expect, sync_playwright

from tests.chromium import QUIET, find_chromium

# Playwright keeps an event loop on the test's thread, which Django would take for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    path = find_chromium()
    if not path:
        pytest.skip("needs Chromium on PATH, or its path in LERNBLATT_CHROMIUM")
    with sync_playwright() as playwright:
        # Browsers trust localhost as if it were HTTPS; a name under .test is a laptop on plain HTTP.
        yield playwright.chromium.launch(
            executable_path=path, args=[*QUIET, "--host-resolver-rules=MAP *.test 127.0.0.1"]
        )


@pytest.fixture
def open_browser(browser, live_server, transactional_db):
    """Opens a page in a profile of its own, logged in as `user` if one is given. Script errors fail the test."""
    contexts, errors = [], []

    def open_page(user=None, **options):
        context = browser.new_context(**{"base_url": live_server.url, "locale": "de-DE", **options})
        context.on("weberror", lambda event: errors.append(str(event.error)))
        contexts.append(context)
        if user:
            client = Client()
            client.force_login(user)
            name = settings.SESSION_COOKIE_NAME
            context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": live_server.url}])
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
