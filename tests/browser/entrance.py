"""The step that ends every way to a new account."""

from playwright.sync_api import expect


def choose_password(page):
    for label in ["Neues Passwort", "Dasselbe Passwort noch einmal"]:
        page.get_by_label(label).fill("drei gelbe Enten")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Ihr Konto ist bereit")).to_be_visible()
