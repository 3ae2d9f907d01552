import pytest
from playwright.sync_api import expect

from lessons.reader.models import ReadingPreferences
from lessons.reader.typefaces import TYPEFACES
from tests.browser.accessibility import assert_accessible, assert_fits, assert_readable_by_all, shown_with

pytestmark = pytest.mark.urls("tests.lessons.reader.urls")

CREAM, DARK = "rgb(250, 243, 227)", "rgb(22, 25, 31)"
LARGEST = {"size": "300", "typeface": "opendyslexic", "letter_spacing": "0.2", "word_spacing": "0.5"}
NAMES = "Ayşe Yıldız İğdır Łucja Żółć Święcka Nguyễn Thị Hường Đặng Ґалина Їжак Євген Дем’ян"


def test_a_reader_sees_each_choice_at_once_and_finds_it_again(open_browser, student):
    page = open_browser(student)
    complaints, fonts = [], []
    page.on("console", lambda message: "Content Security" in message.text and complaints.append(message.text))
    page.on("request", lambda request: request.resource_type == "font" and fonts.append(request.url))
    page.goto("/kit/")
    page.get_by_label("Note").fill("noch nicht gesendet")
    body, panel = page.locator("body"), page.get_by_role("dialog", name="Darstellung")

    page.get_by_role("link", name="Seite anpassen").click()
    panel.get_by_label("Creme").check()
    expect(body).to_have_css("background-color", CREAM)
    panel.get_by_label("Schrift vergrößern").click()
    expect(page.locator("html")).to_have_css("font-size", "18px")
    assert_accessible(page)
    assert not fonts

    panel.get_by_label("Eigene Farben").check()
    panel.get_by_label("Textfarbe").fill("#eeeeee")
    expect(panel.get_by_role("status")).to_contain_text("zu ähnlich")
    panel.get_by_label("Papierfarbe").fill("#400000")
    expect(body).to_have_css("background-color", "rgb(64, 0, 0)")
    expect(panel).to_have_css("background-color", DARK)

    panel.get_by_role("button", name="Viel Abstand").click()
    expect(panel.get_by_label("Blau")).to_be_checked()
    expect(page.locator("#text em")).to_have_css("font-style", "normal")
    panel.get_by_role("button", name="English").click()
    expect(panel.get_by_role("status")).to_contain_text("nächsten Seite")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="Darstellung")).to_be_focused()
    expect(page.get_by_label("Note")).to_have_value("noch nicht gesendet")

    page.reload()
    page.get_by_role("link", name="Appearance").click()
    page.get_by_role("button", name="Reset everything").click()
    expect(page.locator("html")).to_have_css("font-size", "16px")
    assert all("/andika/" in url for url in fonts)
    assert fonts
    assert not complaints


def test_a_visitor_declines_the_invitation_switches_language_and_is_told_when_saving_fails(open_browser):
    page = open_browser()
    page.goto("/kit/")
    with page.expect_response("**/keep/"):
        page.get_by_role("button", name="Nein, danke").click()
    page.reload()
    expect(page.get_by_role("button", name="Nein, danke")).to_have_count(0)

    page.get_by_role("link", name="Darstellung").click()
    page.get_by_role("button", name="English").click()
    page.get_by_role("link", name="Appearance").click()
    panel = page.get_by_role("dialog", name="Appearance")
    expect(panel).to_be_visible()

    page.context.set_offline(True)
    panel.get_by_label("Dark").check()
    expect(panel.get_by_role("status")).to_contain_text("That did not work")
    page.context.set_offline(False)
    panel.get_by_label("Cream").check()
    expect(panel.get_by_role("status")).to_have_text("Saved in this browser.")


def test_without_javascript_the_browsers_scheme_applies_until_a_visitor_chooses(open_browser):
    page = open_browser(java_script_enabled=False, color_scheme="dark")
    page.goto("/kit/")
    expect(page.locator("body")).to_have_css("background-color", DARK)

    page.get_by_role("link", name="Darstellung").click()
    page.get_by_label("Creme").check()
    page.get_by_role("button", name="Speichern").click()
    page.get_by_role("link", name="Zurück zur Seite").click()

    expect(page).to_have_url("/kit/")
    expect(page.locator("body")).to_have_css("background-color", CREAM)


def test_the_kit_and_the_panel_are_accessible_and_fit_a_phone_at_the_largest_settings(open_browser):
    page = open_browser(viewport={"width": 320, "height": 640})
    page.goto("/kit/")
    assert_readable_by_all(page)

    page.get_by_role("link", name="Darstellung").click()
    for summary in ("Schriftart und Abstände", "Lesehilfen"):
        page.get_by_text(summary).click()
    with shown_with(page, **LARGEST):
        page.evaluate("document.fonts.ready.then(() => {})")
        assert_fits(page)
        assert page.locator(".preferences-body").evaluate("e => e.scrollWidth <= e.clientWidth && e.clientHeight > 300")


def test_the_page_checks_notice_a_page_that_is_broken(open_browser):
    page = open_browser()
    page.set_content('<main><input><div style="width: 900px">wide</div></main>')

    with pytest.raises(AssertionError, match="label"):
        assert_accessible(page)
    with pytest.raises(AssertionError, match="px of content"):
        assert_fits(page)


def test_keyboard_focus_survives_a_swap_and_takes_the_line_focus_along(open_browser, student):
    ReadingPreferences.objects.create(user=student, choices={"line_focus": True})
    page = open_browser(student)
    page.goto("/kit/")
    expect(page.locator(".line-focus")).to_be_visible()

    page.get_by_role("button", name="Tauschen").focus()
    page.evaluate("new Promise(requestAnimationFrame)")
    band, button = page.locator(".line-focus").bounding_box(), page.locator(":focus").bounding_box()
    assert band["y"] < button["y"] < button["y"] + button["height"] < band["y"] + band["height"]

    page.keyboard.press("Enter")
    expect(page.get_by_text("Getauscht")).to_be_focused()
    page.get_by_role("button", name="Scheitern").click()
    expect(page.get_by_text("Das hat nicht geklappt.")).to_be_visible()


def test_a_dangerous_button_asks_first_and_a_dialog_gives_the_focus_back(open_browser):
    page = open_browser()
    page.goto("/kit/")
    page.get_by_role("button", name="Hilfe").click()
    page.get_by_role("button", name="Verstanden").click()
    expect(page.get_by_role("button", name="Hilfe")).to_be_focused()

    sent, answers = [], iter(["dismiss", "accept"])
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    page.on("dialog", lambda question: getattr(question, next(answers))())
    page.get_by_role("button", name="Leeren").click()
    page.get_by_role("button", name="Leeren").click()

    expect(page.get_by_text("Getauscht")).to_be_visible()
    assert len(sent) == 1


def test_every_typeface_sets_turkish_polish_vietnamese_and_ukrainian_names_from_our_own_files(open_browser):
    page = open_browser()
    page.goto("/kit/")
    page.locator("#text").evaluate("(e, names) => e.textContent = names", NAMES)
    devtools = page.context.new_cdp_session(page)
    devtools.send("DOM.enable")
    devtools.send("CSS.enable")
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    text = devtools.send("DOM.querySelector", {"nodeId": root, "selector": "#text"})

    for name in (name for name, typeface in TYPEFACES.items() if typeface.families):
        with shown_with(page, typeface=name):
            page.evaluate(
                "names => document.fonts.load(getComputedStyle(document.body).font, names).then(() => {})", NAMES
            )
            page.locator("#text").bounding_box()
            used = devtools.send("CSS.getPlatformFontsForNode", text)["fonts"]

        assert {font["isCustomFont"] for font in used} == {True}, (name, used)
