"""Each way in which work gets lost elsewhere."""

import time

import pytest
from playwright.sync_api import expect

from lessons.work.models import Attempt
from lessons.work.policy import get_policy
from lessons.work.terms import Terms
from tests.browser.sheet import LEGS, NAME, SENTENCE, expect_saved, expect_status, in_browser, press, stored, visit
from tests.factories import StudentFactory
from tests.small_lesson import SMALL_LESSON

PASSWORD = "ein langes Passwort"


@pytest.fixture
def student(transactional_db):
    return StudentFactory(password=PASSWORD)


@pytest.fixture
def page(open_browser, make_lesson, student):
    make_lesson()
    return visit(open_browser(student))


def hotspot(route):
    route.fulfill(content_type="text/html", body="<h1>WLAN</h1>")


def log_in(page, user):
    page.goto("/login/")
    page.fill("[name=username]", user.username)
    page.fill("[name=password]", PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_text_typed_while_the_network_is_down_is_saved_when_it_returns(page, student):
    page.context.set_offline(True)
    page.fill(NAME, "Elefant")
    press(page.locator("#tiere"), "Prüfen")
    page.fill(SENTENCE, "noch ein Gedanke")
    expect_status(page, "keine Verbindung")
    expect(page.locator("#tiere")).to_contain_text("Noch nicht abgegeben")
    assert stored(student) == {}

    page.context.set_offline(False)

    expect_saved(page)
    assert stored(student) == {"elefant/name": "Elefant", "elefant/satz": "noch ein Gedanke"}
    assert [attempt.answer for attempt in Attempt.objects.all()] == ["Elefant"]
    assert "Gedanke" not in in_browser(page)


def test_text_typed_after_the_login_expired_is_saved_after_a_new_login_without_a_reload(page, student):
    student.logins.all().delete()
    page.fill(NAME, "Elefant")
    expect_status(page, "nicht mehr angemeldet")
    assert stored(student) == {}

    log_in(page.context.new_page(), student)
    page.evaluate("dispatchEvent(new Event('focus'))")

    expect_saved(page)
    assert stored(student) == {"elefant/name": "Elefant"}


def test_a_submission_counts_once_if_the_server_goes_down_before_its_reply(page):
    def go_down_after_the_commit(route):
        route.fetch()
        route.abort("connectionreset")

    page.route("**/check/*", lambda route: route.fulfill(status=502), times=1)
    page.route("**/check/*", go_down_after_the_commit, times=1)
    # Sent a second time, an unclear answer would go to the teacher.
    page.fill(NAME, "Elefantt")
    press(page.locator("#tiere"), "Prüfen")

    expect(page.locator("#tiere")).to_contain_text("Noch nicht abgegeben")
    expect(page.locator("#tiere .verdict")).to_have_text("Unklar")
    expect_saved(page)
    assert Attempt.objects.get().verdict == "unclear"


def test_a_check_works_on_a_page_that_lost_the_network_while_it_loaded(page):
    page.route("**/htmx.js", lambda route: route.abort())
    page.reload()
    page.fill(LEGS, "4")
    press(page.locator("#tiere"), "Prüfen")

    expect(page.locator("#tiere .verdict")).to_have_text("Richtig")


def test_a_hotspots_login_page_is_not_taken_for_a_hint(page):
    page.route("**/hint/*", hotspot)
    press(page.locator("#doppelt"), "Hinweis zeigen")

    expect(page.locator("#doppelt .notice")).to_contain_text("Prüfen Sie die Verbindung")


def test_the_last_keystroke_is_saved_when_the_tab_closes(page, student):
    page.locator(NAME).press_sequentially("Elefant")
    page.close()

    give_up = time.monotonic() + 15
    while stored(student) != {"elefant/name": "Elefant"}:
        assert time.monotonic() < give_up
        time.sleep(0.05)


def test_the_last_keystroke_of_a_tab_closed_offline_is_there_at_the_next_visit(page, student):
    context = page.context
    context.set_offline(True)
    page.evaluate("void (fetch = () => Promise.reject())")  # Chromium's offline mode ends with the tab.
    page.locator(NAME).press_sequentially("Elefant")
    page.close()
    context.set_offline(False)
    assert stored(student) == {}

    again = visit(context.new_page())

    expect(again.locator(NAME)).to_have_value("Elefant")
    expect_saved(again)
    assert stored(student) == {"elefant/name": "Elefant"}
    assert "Elefant" not in in_browser(again)


def test_text_left_in_one_browser_never_overwrites_what_was_typed_in_another(page, student, open_browser):
    page.evaluate("void (fetch = () => Promise.reject())")
    page.fill(NAME, "in der Schule")
    at_home = visit(open_browser(student))
    at_home.fill(NAME, "zu Hause")
    expect_saved(at_home)

    page.reload()

    expect(page.locator(".conflict pre")).to_have_text(["in der Schule", "zu Hause"])
    press(page, "Andere Fassung übernehmen")
    expect_saved(page)
    expect(page.locator(NAME)).to_have_value("zu Hause")
    assert stored(student) == {"elefant/name": "zu Hause"}


def test_a_stale_tab_merges_other_fields_and_asks_about_the_same_one(page, student):
    stale = visit(page.context.new_page())
    page.fill(NAME, "Elefant")
    page.fill(LEGS, "4")
    expect_saved(page)

    stale.fill(NAME, "Mammut")

    expect_status(stale, "zwei Fassungen")
    expect(stale.locator(".conflict pre")).to_have_text(["Mammut", "Elefant"])
    expect(stale.locator(LEGS)).to_have_value("4")
    assert stored(student)["elefant/name"] == "Elefant"
    press(stale, "Diese Fassung behalten")
    expect_saved(stale)
    assert stored(student) == {"elefant/name": "Mammut", "elefant/beine": "4"}

    page.fill(SENTENCE, "Es ist groß.")
    expect(page.locator(NAME)).to_have_value("Mammut")
    expect_saved(page)
    assert stored(student) == {"elefant/name": "Mammut", "elefant/beine": "4", "elefant/satz": "Es ist groß."}


def test_a_double_click_is_one_attempt_and_one_hint(page):
    page.fill(NAME, "Elefantt")
    page.locator("#tiere .primary").dblclick(delay=150)
    page.get_by_role("button", name="Hinweis zeigen").dblclick(delay=150)
    page.fill(LEGS, "4")

    expect_saved(page)
    expect(page.locator(".hint")).to_have_count(1)
    assert Attempt.objects.get().verdict == "unclear"


def test_text_survives_a_lesson_that_is_republished_without_its_field(page, student, make_lesson):
    page.fill(NAME, "Elefant")
    make_lesson(SMALL_LESSON.replace("#satz", "#laut"))
    page.fill(SENTENCE, "Mein langer Satz")
    press(page.locator("#tiere"), "Prüfen")

    expect(page.locator("#tiere")).to_contain_text("Die Lektion wurde geändert")
    expect_saved(page)
    page.reload()
    expect(page.locator(NAME)).to_have_value("Elefant")
    expect(page.locator("#tiere .verdict")).to_have_text("Richtig")
    expect(page.get_by_text("Mein langer Satz")).to_be_visible()


def test_the_status_line_says_when_saved_text_no_longer_counts(page, student, monkeypatch):
    monkeypatch.setattr(type(get_policy()), "terms", lambda *_: Terms(open=False))

    page.fill(NAME, "Elefant")

    expect_status(page, "Dieser Text zählt nicht")
    assert stored(student) == {"elefant/name": "Elefant"}


def test_logging_out_sends_the_last_keystroke_and_hides_other_tabs(page, student):
    other_tab = visit(page.context.new_page())
    page.fill(NAME, "Elefant")
    with page.expect_navigation():
        press(page, "Abmelden")

    assert stored(student) == {"elefant/name": "Elefant"}
    assert "Elefant" not in in_browser(page)
    expect(other_tab.locator("#tiere")).to_be_hidden()


@pytest.mark.parametrize("network", [lambda route: route.abort(), hotspot], ids=["offline", "hotspot"])
def test_logging_out_warns_of_text_that_cannot_be_sent_and_then_leaves_none(page, network):
    page.route("**/draft/*", network)
    page.fill(NAME, "Geheimnis")
    page.once("dialog", lambda dialog: dialog.dismiss())
    with page.expect_event("dialog") as asked:
        press(page, "Abmelden")
    assert "noch nicht gespeichert" in asked.value.message
    assert "Geheimnis" in in_browser(page)

    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        press(page, "Abmelden")

    assert "Geheimnis" not in in_browser(page)


def test_the_next_student_gets_nothing_of_a_page_that_was_left_open(page, student):
    successor = StudentFactory(password=PASSWORD)
    student.logins.all().delete()
    page.fill(NAME, "Geheimnis")
    expect_status(page, "nicht mehr angemeldet")

    new_tab = page.context.new_page()
    log_in(new_tab, successor)
    page.evaluate("dispatchEvent(new Event('focus'))")
    visit(new_tab).fill(LEGS, "4")

    expect(page.locator(NAME)).to_be_hidden()
    expect_saved(new_tab)
    expect(new_tab.locator(NAME)).to_have_value("")
    assert (stored(student), stored(successor)) == ({}, {"elefant/beine": "4"})
