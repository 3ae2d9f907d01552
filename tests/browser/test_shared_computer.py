from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible, assert_fits
from tests.browser.entrance import choose_password
from tests.factories import GroupFactory, StudentFactory


def check(page):
    assert_accessible(page)
    assert_fits(page)


def enter_code(page, code):
    page.goto(reverse("groups:code"))
    page.get_by_role("textbox", name="Code").fill(code.lower())
    page.get_by_role("button", name="Weiter").click()


def test_two_students_share_a_computer_and_the_second_sees_nothing_of_the_first(open_browser, teacher):
    group = GroupFactory(teachers=[teacher], students=[StudentFactory(given_name="Lena", family_name="Müller")])
    desk, computer = open_browser(teacher), open_browser()

    desk.goto(reverse("groups:students", args=[group.pk]))
    check(desk)
    desk.get_by_role("link", name="Passwort zurücksetzen: Müller, Lena").click()
    desk.get_by_role("button", name="Zurücksetzen und Code zeigen").click()
    enter_code(computer, desk.locator(".slips .code").inner_text())
    check(desk)
    choose_password(computer)

    computer.get_by_role("link", name="Lena Müller").click()
    computer.get_by_role("button", name="Abmelden").click()
    expect(computer.get_by_role("heading", name="Anmelden")).to_be_visible()
    for _ in range(2):
        computer.go_back()
        expect(computer.get_by_role("heading", name="Anmelden")).to_be_visible()
        expect(computer.locator("body")).not_to_contain_text("Müller")

    desk.get_by_role("link", name="Fertig").click()
    desk.get_by_role("button", name="Beitrittscode zeigen").click()
    enter_code(computer, desk.locator(".projector samp").inner_text())
    check(desk)
    computer.get_by_label("Vorname").fill("Tom")
    computer.get_by_label("Nachname").fill("Berg")
    check(computer)
    choose_password(computer)
    expect(computer.get_by_role("heading", name="tom.berg")).to_be_visible()
