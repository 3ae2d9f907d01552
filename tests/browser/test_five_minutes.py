from playwright.sync_api import expect

from lernblatt.accounts.invitations import first_teacher_path
from tests.browser.accessibility import assert_accessible, assert_fits
from tests.browser.entrance import choose_password

LESSON = "Fehler und Wiederholungen bei Cloud-Aufrufen"
CLASS_LIST = "\n".join(
    f"{family}, {given}"
    for family in ["Berg", "Müller", "Nowak", "Okafor", "Weiß", "Yılmaz"]
    for given in ["Ali", "Jan", "Lena", "Mia", "Tom"]
)
TERMS = {
    "backoff": "Backoff",
    "statuscode": "Statuscode",
    "drosselung": "Anfragebremse",
    "jitter": "Jitter",
    "fehlercode": "Fehlercode",
    "wiederholung": "Wiederholung",
}


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def press(page, name):
    page.get_by_role("button", name=name).click()


def test_a_new_teacher_gets_from_the_prompt_in_lesson_one_to_a_class_at_work(open_browser, course):
    """Nobody types an address but the two that are printed: the first link, and the one on the slip."""
    desk, computer = open_browser(), open_browser()
    desk.goto(first_teacher_path())
    for label, text in {"Vorname": "Eva", "Nachname": "Klein", "Anmeldename": "klein"}.items():
        desk.get_by_label(label).fill(text)
    choose_password(desk)
    follow(desk, "Kurse ansehen")
    follow(desk, LESSON)

    follow(desk, "Diese Lektion zuweisen")
    desk.get_by_label("Name der Gruppe").fill("FI 24 a")
    press(desk, "Gruppe anlegen")
    expect(desk.get_by_label(LESSON)).to_be_checked()
    assert_accessible(desk)
    assert_fits(desk)
    press(desk, "Zuweisen")
    follow(desk, "Klassenliste importieren")
    desk.get_by_label("Namen einfügen").fill(CLASS_LIST)
    press(desk, "Vorschau anzeigen")
    press(desk, "Importieren und Zugangszettel anzeigen")
    expect(desk.locator(".slips li")).to_have_count(30)
    slip = desk.locator(".slips li", has_text="Lena Müller")
    address, code = slip.locator("b").inner_text(), slip.locator(".code").inner_text()
    follow(desk, "Fertig")
    follow(desk, "Live")
    lena = desk.locator("#live-grid tr", has_text="Lena Müller").get_by_role("cell").last
    expect(lena).to_contain_text("Nicht begonnen")

    computer.goto(address)
    computer.get_by_role("textbox", name="Code").fill(code)
    press(computer, "Weiter")
    choose_password(computer)
    follow(computer, "Weiter zu Ihren Aufträgen")
    follow(computer, LESSON)
    table = computer.locator("#abruf")
    for row, text in TERMS.items():
        table.locator(f'[name="a.{row}/begriff"]').fill(text)
    press(table, "Prüfen")
    expect(table.locator("td .verdict.right")).to_have_count(5)

    expect(lena).to_contain_text("Arbeitet")
    follow(desk.locator(".answers li", has_text="Anfragebremse"), "Akzeptieren")
    press(desk, "Akzeptieren und neu bewerten")
    expect(lena).to_contain_text("Fertig")
    computer.reload()
    expect(table.locator("td .verdict.right")).to_have_count(6)
