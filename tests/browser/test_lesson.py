import re

from playwright.sync_api import expect

from lessons.reader.models import ReadingPreferences
from tests.browser.accessibility import assert_accessible, assert_fits, assert_readable_by_all, shown_with
from tests.browser.sheet import LEGS, NAME, SENTENCE, expect_saved, press, stored, visit
from tests.small_lesson import HALF_RIGHT_CODE, RIGHT_CODE

LONG_CODE = "AWS.SimpleQueueService.NonExistentQueue"
ORDER = """
:::{order} Ordnen
:id: ordnen

```{solution}
def plus(zahl):
    zahl += 1
    return zahl
```

```{tests}
plus(1)
```
:::
"""


def with_plain_editor(open_browser, student, **options):
    ReadingPreferences.objects.create(user=student, choices={"plain_editor": True})
    return visit(open_browser(student, **options))


def test_a_student_works_through_the_first_lesson(open_browser, course, student):
    page = open_browser(student)
    page.goto("/")
    page.get_by_role("link", name="Fehler und Wiederholungen").click()
    page.wait_for_url("/lessons/cloud-fehler/")
    press(page.locator("#aufrufe"), "Ausführen")
    expect(page.locator("#aufrufe .output")).to_contain_text(LONG_CODE, timeout=60_000)

    table = page.locator("#fehlertabelle")
    table.locator("[name='a.send/code']").fill(LONG_CODE)
    status = table.locator("[name='a.send/status']")
    status.fill("500")
    status.press("Enter")
    expect(table.locator(".verdict")).to_have_text(["Richtig", "Noch nicht richtig"])
    expect(status).to_be_focused()
    expect(status).to_have_attribute("aria-invalid", "true")
    expect(status).to_have_accessible_name(re.compile("send_message.*Statuscode"))
    expect(page.locator("#reader-status")).to_contain_text("Statuscode: Noch nicht richtig")
    assert_readable_by_all(page)
    page.set_viewport_size({"width": 320, "height": 640})
    with shown_with(page, size="200"):
        clipped = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)"
        assert page.locator("textarea, .grid").evaluate_all(f"{clipped}.map(e => e.id)") == []

    status.fill("400")
    expect(table.get_by_text("seitdem geändert").last).to_be_visible()
    expect(status).not_to_have_attribute("aria-invalid", "true")
    expect_saved(page)
    page.reload()
    expect(status).to_have_value("400")


def test_a_reply_leaves_alone_what_is_typed_meanwhile(open_browser, make_lesson, student):
    make_lesson()
    page, held = visit(open_browser(student)), []
    page.route("**/check/*", lambda route: held.append(route))
    page.fill(NAME, "Elefant")
    with page.expect_request("**/check/*"):
        page.keyboard.press("Enter")
    page.locator(SENTENCE).press_sequentially("Er tromp")

    held[0].continue_()
    expect(page.locator("#tiere .verdict")).to_have_text("Richtig")
    page.keyboard.type("etet")

    expect(page.locator(SENTENCE)).to_have_value("Er trompetet")


def test_the_editor_comes_on_first_edit_without_losing_a_keystroke(open_browser, make_lesson):
    make_lesson(public=True)
    page, held = open_browser(), []
    page.route("**/codemirror.js", lambda route: held.append(route))
    cell = visit(page).locator("#gruss")
    expect(page.locator("#tiere")).to_contain_text("Ohne Konto bleiben die Felder zum Ausfüllen leer")
    assert not held

    with page.expect_request("**/codemirror.js"):
        cell.locator("textarea").click()
    page.keyboard.press("Control+Home")
    page.keyboard.type("zahl = 1 /")
    held[0].continue_()
    expect(cell.locator(".cm-content")).to_be_focused()
    page.keyboard.type(" 0\n")
    page.keyboard.press("Control+Enter")

    expect(cell.locator(".output")).to_contain_text("ZeroDivisionError")
    expect(cell.locator(".cm-line.failed")).to_have_text("zahl = 1 / 0")
    assert_accessible(page)
    page.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Ausführen")).to_be_focused()
    press(cell, "Zurücksetzen")
    expect(cell.locator(".cm-content")).to_have_text('print("Hallo")')
    press(cell, "Rückgängig")
    expect(cell.locator(".cm-content")).to_contain_text("zahl = 1 / 0")


def test_a_cell_asks_for_input_draws_charts_and_can_be_stepped_through(open_browser, make_lesson, student):
    make_lesson()
    page = with_plain_editor(open_browser, student)
    cell = page.locator("#gruss")
    cell.locator("textarea").fill(
        'import chart\nn = int(input("Zahl? "))\nchart.line([1, 2], {"a": [n, 2], "b": [3, 1]})\nchart.bar({"x": n})'
    )
    page.keyboard.press("Control+Enter")
    expect(cell.get_by_label("Zahl?")).to_be_focused()
    page.keyboard.type("42\n")
    expect(cell.locator(".printed")).to_have_text("Zahl? 42")
    expect(cell.locator(".bars")).to_contain_text("42")
    cell.get_by_text("Das Diagramm als Tabelle").first.click()
    expect(cell.get_by_role("cell", name="42")).to_be_visible()
    assert_accessible(page)
    with shown_with(page, size="300"):
        assert_fits(page)

    cell.locator("textarea").fill("a = 1\nprint('🐘', a)\na = 2\nprint(a)")
    press(cell, "Schrittweise")
    for _ in range(3):
        press(cell, "Vor")
    expect(cell.locator(".current")).to_have_text("print(a)")
    expect(cell.locator(".variables")).to_have_text("a = 2")
    expect(cell.locator(".printed")).to_have_text("🐘 1")
    cell.get_by_role("button", name="Zurück", exact=True).click()
    expect(cell.locator(".variables")).to_have_text("a = 1")
    # The preferences bring their own styles into the page, which must leave the lesson alone.
    before = cell.locator(".step-view").bounding_box()["width"]
    page.click("#reader-control")
    press(page, "Fertig")
    assert cell.locator(".step-view").bounding_box()["width"] == before
    assert_accessible(page)
    assert_fits(page)


def test_an_exercise_opens_hints_then_the_solution_and_goes_back_to_any_attempt(open_browser, make_lesson, student):
    make_lesson()
    page = with_plain_editor(open_browser, student)
    task = page.locator("#doppelt")
    code = task.locator("textarea")
    code.fill(HALF_RIGHT_CODE)
    press(task, "Ausführen")
    expect(task.locator(".printed")).to_have_text(">>> doppelt(2) 4")
    press(task, "Prüfen")
    expect(task.locator(".units .verdict")).to_have_text(["1 von 1 P.", "0 von 1 P."])
    press(task, "Hinweis zeigen")
    expect(task.get_by_role("button", name="Nächster Hinweis")).to_be_focused()
    press(task, "Nächster Hinweis")
    press(task, "Lösung zeigen")
    expect(task).to_contain_text("return zahl + zahl")
    code.fill(RIGHT_CODE)
    press(task, "Prüfen")
    expect(task.locator(".outcome .verdict")).to_have_text("Richtig")
    press(task, "Zurücksetzen")
    expect(task.locator(".code .listing .k").first).to_have_text("def")

    task.get_by_text("Frühere Versuche").click()
    task.get_by_text("Versuch 1").click()
    press(task, "Zu diesem Versuch")

    expect(code).to_have_value(HALF_RIGHT_CODE)
    expect_saved(page)
    assert stored(student, "doppelt") == {"code": HALF_RIGHT_CODE}
    assert_accessible(page)


def test_lines_are_ordered_by_keyboard_mouse_and_finger(open_browser, make_lesson, student):
    make_lesson(ORDER)
    page = visit(open_browser(student, has_touch=True))
    lines = page.locator(".order li")

    def grip(text):
        box = lines.filter(has_text=text).locator(".grip").bounding_box()
        return {"x": box["x"] + 5, "y": box["y"] + 5}

    page.get_by_role("button", name="Nach oben: return zahl").focus()
    for key in ("Enter", "ArrowUp"):
        page.keyboard.press(key)
    expect(lines.first).to_contain_text("return")

    top = grip("return")
    page.mouse.move(**grip("+= 1"))
    page.mouse.down()
    page.mouse.move(**top)
    page.mouse.up()
    expect(lines.first).to_contain_text("+= 1")

    finger = page.context.new_cdp_session(page)
    for kind, points in (("touchStart", [grip("def")]), ("touchMove", [top]), ("touchEnd", [])):
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect_saved(page)
    expect(page.locator("textarea")).to_have_value("def plus(zahl):\n    zahl += 1\n    return zahl")
    press(page, "Prüfen")
    expect(page.locator(".outcome .verdict")).to_have_text("Richtig")
    assert_accessible(page)
    with shown_with(page, size="200"):
        assert_fits(page)


def test_a_tablet_has_keys_for_indenting_and_brackets(open_browser, make_lesson):
    make_lesson(public=True)
    page = visit(open_browser(has_touch=True, is_mobile=True))
    cell = page.locator("#gruss")
    cell.locator("textarea").tap()
    expect(cell.locator(".cm-content")).to_have_attribute("autocapitalize", "off")
    page.keyboard.press("Control+a")
    for name in ("[", "]", "Einrücken"):
        cell.get_by_role("button", name=name, exact=True).tap()

    expect(cell.locator("textarea")).to_have_value("    []")
    expect(cell.locator(".cm-content")).to_be_focused()


def fetch_result(page):
    """A run that is not done at once leaves a link, since a page must not reload by itself."""
    while page.locator("[data-poll]").count():
        with page.expect_navigation():
            page.locator(".output a.primary").click()


def test_a_lesson_works_without_scripts(open_browser, make_lesson, student):
    make_lesson()
    page = visit(open_browser(student, java_script_enabled=False))
    expect(page.get_by_text("speichert jede Schaltfläche nur ihre eigene Aufgabe")).to_be_visible()
    page.fill(LEGS, "4")
    page.get_by_label("Nein", exact=True).check()
    press(page.locator("#tiere"), "Prüfen")
    expect(page.locator("#tiere .verdict")).to_have_text(["Richtig", "Richtig"])

    page.fill("#gruss textarea", "print(input('Name? ') * 2)")
    with page.expect_navigation():
        press(page.locator("#gruss"), "Ausführen")
    fetch_result(page)
    page.get_by_label("Name?").fill("Bo")
    with page.expect_navigation():
        press(page, "Senden")
    fetch_result(page)
    expect(page.locator(".printed")).to_contain_text("BoBo")
    page.get_by_role("link", name="Zurück zur Lektion").click()
    expect(page.locator("#gruss textarea")).to_have_value("print(input('Name? ') * 2)")


def test_the_start_page_and_the_handbook_can_be_read_by_all(open_browser, course, teacher):
    page = open_browser(teacher)
    for address in ("/", "/lessons/api-drosselung/handbook/"):
        page.goto(address)
        assert_accessible(page)
        with shown_with(page, size="200"):
            assert_fits(page)
