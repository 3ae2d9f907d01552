from io import BytesIO

import pytest
from django.test import Client
from PIL import Image
from playwright.sync_api import expect

from lessons.authoring.courses import add_lesson, start_course
from lessons.catalog.models import Lesson, Manuscript
from lessons.reader.models import ReadingPreferences
from tests.browser.accessibility import assert_readable_by_all
from tests.factories import TeacherFactory

pytestmark = pytest.mark.usefixtures("jobs_at_once")

PASTE = """(field, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
}"""


def source_of(page):
    return page.get_by_role("textbox", name="Quelltext der Lektion")


def preview_of(page):
    return page.frame_locator("#preview iframe:not(.loading)")


def append(page, text):
    source_of(page).press("Control+End")
    page.keyboard.insert_text(text)


def expect_status(page, state):
    expect(page.locator(".save-status")).to_have_attribute("data-state", state)


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_teacher_writes_tries_and_publishes_a_lesson(open_browser, teacher):
    page = open_browser(teacher)
    page.goto("/authoring/")
    page.get_by_label("Titel des Kurses").fill("Erdkunde")
    press(page, "Kurs anlegen")
    page.get_by_label("Titel der neuen Lektion").fill("Europa")
    press(page, "Lektion schreiben")
    preview = preview_of(page)

    preview.locator(".block-table textarea").first.fill("Mailand")
    preview.locator(".block-table .primary").click()
    expect(preview.locator(".result.wrong")).to_have_count(1)
    preview.locator(".block-cell .primary").click()
    expect(preview.locator(".block-cell .output")).to_contain_text("9")
    preview.locator(".block-exercise .primary").first.scroll_into_view_if_needed()
    expect(preview.locator(".block-table")).not_to_be_in_viewport()

    page.locator(".cm-line", has_text="Roma").click()
    for key in ["End", *["ArrowLeft"] * 4]:
        page.keyboard.press(key)
    page.keyboard.insert_text("; Mailand")
    expect(preview.locator(".result.wrong")).to_have_count(0)
    expect(preview.locator(".block-table")).to_be_in_viewport()
    scrolled = preview.locator("html").evaluate("() => (scrollBy({ top: 40, behavior: 'instant' }), scrollY)")
    page.locator(".cm-line", has_text=":::{table}").click()
    page.keyboard.press("End")
    page.keyboard.insert_text(" im Süden")
    expect(preview.locator(".block-table")).to_contain_text("im Süden")
    assert preview.locator("html").evaluate("() => scrollY") == scrolled
    preview.locator(".block-table .primary").click()
    expect(preview.locator(".result.right")).to_have_count(1)

    append(page, "\n![](fehlt.png)\n\n:::{tabel}\n:::\n")
    expect(page.locator("#problems")).to_contain_text("tabel")
    expect(preview.locator(".result.right")).to_have_count(1)
    page.locator("#problems a").last.click()
    assert page.evaluate("getSelection().anchorNode.textContent") == ":::{tabel}"
    assert_readable_by_all(page)
    source_of(page).press("Control+z")

    source_of(page).press("Control+End")
    source_of(page).evaluate(PASTE, "Fluss\tLänge\r\nRhein\t1233\r\n")
    expect(preview.get_by_role("cell", name="1233")).to_be_visible()
    press(page, "Block einfügen")
    press(page, "Formel")
    expect(preview.locator("math")).to_have_count(2)
    press(page, "Bild einfügen")
    Image.new("RGB", (8, 8)).save(picture := BytesIO(), "PNG")
    page.locator("[type=file]").set_input_files(
        {"name": "K.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )
    page.get_by_label("Was zeigt es?").fill(" ")
    press(page, "Hochladen und einfügen")
    expect(page.get_by_role("dialog")).to_contain_text("Beschreiben Sie das Bild")
    page.get_by_label("Was zeigt es?").fill("Eine Karte")
    press(page, "Hochladen und einfügen")
    expect(preview.get_by_alt_text("Eine Karte")).to_have_js_property("naturalWidth", 8)

    append(page, "\nDer letzte Satz.")
    press(page, "Veröffentlichen")
    press(page, "Jetzt veröffentlichen")
    page.get_by_role("link", name="Lektion öffnen").click()
    expect(page.get_by_text("Der letzte Satz.")).to_be_visible()
    assert "| Italien {#italien} |" in Lesson.objects.get().manuscript.source


def test_no_text_is_lost_to_a_co_author_the_network_or_an_expired_login(open_browser, teacher, settings):
    lesson, colleague = add_lesson(start_course(teacher, "Erdkunde"), "Europa"), TeacherFactory()
    lesson.course.authors.add(colleague)
    ReadingPreferences.objects.create(user=colleague, choices={"plain_editor": True})
    # Longer than the part that the editor draws.
    Manuscript.objects.update(source=(long_text := lesson.manuscript.source + "\nEine Zeile.\nNoch eine.\n" * 200))
    first, second = open_browser(teacher), open_browser(colleague, viewport={"width": 360, "height": 700})
    for page in (first, second):
        page.goto("/authoring/lessons/europa/")
        expect_status(page, "saved")

    append(first, "\nErster Satz.\n\nMehr.")
    expect_status(first, "saved")
    append(second, "\nZweiter Satz.")
    expect(second.locator("#clash mark")).to_have_text(["Erster Satz.", "Mehr."])
    assert source_of(second).input_value().endswith("Zweiter Satz.")
    assert Manuscript.objects.get().source == f"{long_text}\nErster Satz.\n\nMehr."
    append(second, " Erster Satz.")
    press(second, "Stattdessen meinen Text speichern")
    press(second, "Vorschau")
    expect(preview_of(second).get_by_text("Zweiter Satz. Erster Satz.")).to_be_visible()

    first.reload()
    expect_status(first, "saved")
    first.context.route("**/save/", lambda route: route.abort())
    append(first, "\nOhne Netz.")
    expect_status(first, "offline")
    first.reload()
    expect_status(first, "offline")
    first.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    first.context.unroute("**/save/")
    expect_status(first, "out")
    (client := Client()).force_login(teacher)
    cookie = client.cookies[settings.SESSION_COOKIE_NAME]
    first.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": first.url.split("/authoring")[0]}])
    first.evaluate("dispatchEvent(new Event('focus'))")
    expect_status(first, "saved")
    assert Manuscript.objects.get().source.endswith("Erster Satz.\nOhne Netz.")
    assert not first.evaluate("Object.keys(localStorage).filter((key) => key.includes('draft'))")


def test_logging_out_warns_of_unsaved_text_and_leaves_none_on_the_computer(open_browser, teacher):
    add_lesson(start_course(teacher, "Erdkunde"), "Europa")
    page, warnings = open_browser(teacher), []
    page.on("dialog", lambda dialog: (warnings.append(dialog.message), dialog.accept()))
    page.context.route("**/save/", lambda route: route.abort())
    page.goto("/authoring/lessons/europa/")
    append(page, "Klausurfrage")
    assert "Klausurfrage" in page.evaluate("JSON.stringify(localStorage)")

    with page.expect_navigation():
        press(page, "Abmelden")

    expect(page.get_by_role("link", name="Anmelden").first).to_be_visible()
    assert len(warnings) == 1
    assert "Klausurfrage" not in page.evaluate("JSON.stringify(localStorage)")
