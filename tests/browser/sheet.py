"""The small lesson in a browser, as the tests of the lesson page use it."""

from playwright.sync_api import expect

from lessons.work.models import Work

LESSON = "/lessons/probe/"
NAME, LEGS, SENTENCE = (f"[name='a.elefant/{column}']" for column in ("name", "beine", "satz"))


def visit(page):
    page.goto(LESSON)
    return page


def press(scope, name):
    scope.get_by_role("button", name=name).click()


def expect_status(page, text):
    expect(page.locator(".save-status")).to_contain_text(text)


def expect_saved(page):
    expect(page.locator(".save-status")).to_have_text("Gespeichert")


def stored(user, block="tiere"):
    work = Work.objects.filter(user=user, block=block).first()
    return {name: text for name, text in work.draft.items() if text} if work else {}


def in_browser(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage])")
