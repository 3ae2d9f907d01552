import re

from playwright.sync_api import expect

from tests.lernblatt.operations.installation import Installation


def test_a_student_works_on_lesson_one_in_the_real_server_s_demo(browser, tmp_path):
    """The other browser tests get the static files as written; these are the minified ones."""
    site, errors, sent = Installation(tmp_path / "site"), [], []
    with site.serving("--demo"), browser.new_context(base_url=site.url) as context:
        name, password = re.findall(r"Anmeldename (\S+), Passwort (\S+)", site.wait_for_greeting())[-1]
        page = context.new_page()
        page.on("pageerror", errors.append)
        page.on("request", sent.append)
        page.goto("/login/?next=/lessons/cloud-fehler/")
        page.fill("[name=username]", name)
        page.fill("[name=password]", password)
        page.keyboard.press("Enter")

        table, cell = page.locator("#wartezeiten"), page.locator("#warten")
        table.get_by_role("textbox").first.fill("1000 ms")
        table.get_by_role("button", name="Prüfen").click()
        expect(table).to_contain_text("1 von 15 richtig")
        cell.locator(".code").click()
        expect(cell.locator(".cm-content")).to_be_focused()
        page.keyboard.press("Control+Enter")
        expect(cell.locator(".printed")).to_contain_text("Nach Versuch 6: 4.0 s", timeout=60_000)

    assert not errors
    assert all(request.url.startswith(site.url) for request in sent)
