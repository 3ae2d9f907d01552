from decimal import Decimal

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible, assert_fits
from tests.factories import GroupFactory, StudentFactory
from tests.lernblatt.classroom.marking.classes import NAME, SENTENCE, assigned, points_of, says


@pytest.fixture
def assignment(transactional_db, make_lesson, teacher):
    return assigned(make_lesson(), GroupFactory(teachers=[teacher], students=StudentFactory.create_batch(20)))


def test_a_teacher_watches_the_class_and_accepts_an_answer(open_browser, teacher, assignment):
    student = assignment.group.students.latest("pk")
    # So that the grid is wider than the window.
    student.family_name = "Zimmermann-Oberschleißheimer"
    student.save()
    page = open_browser(teacher, viewport={"width": 320, "height": 500})
    page.clock.install()
    page.goto(reverse("marking:live", args=[assignment.group_id]))
    link = page.get_by_role("link", name=str(student))
    link.focus()
    page.evaluate("document.getElementById('live-grid').scrollLeft = 20")
    position = "[scrollY, document.getElementById('live-grid').scrollLeft]"
    before = page.evaluate(position)
    assert all(before)

    says(student, assignment, NAME, "Dickhäuter")
    page.clock.run_for(4000)

    expect(page.get_by_role("row", name=str(student))).to_contain_text("Arbeitet")
    expect(link).to_be_focused()
    assert page.evaluate(position) == before
    assert_accessible(page)
    assert_fits(page)

    page.get_by_role("link", name="Anhalten").click()
    expect(page.get_by_text("Angehalten um")).to_be_visible()
    expect(page.locator("[hx-trigger]")).to_have_count(0)
    page.get_by_role("link", name="Akzeptieren").click()
    expect(page.get_by_role("row", name=str(student))).to_contain_text("0 → 1")
    assert_accessible(page)
    page.get_by_role("button", name="Akzeptieren und neu bewerten").click()
    expect(page.get_by_text("Die Punkte von 1 Person haben sich geändert.")).to_be_visible()

    link.click()
    expect(page.get_by_text("Neu bewertet")).to_be_visible()
    assert_accessible(page)
    assert_fits(page)


def test_a_teacher_marks_without_touching_the_mouse(open_browser, teacher, assignment):
    students = list(assignment.group.students.order_by("pk")[:4])
    for student, text in zip(students, ["Er ist grau.", "Er ist grau", "Er ist groß.", "Er hat Ohren."], strict=True):
        says(student, assignment, SENTENCE, text)
    page = open_browser(teacher)
    page.goto(reverse("marking:queue", args=[assignment.group_id]))
    page.get_by_role("link", name="Jetzt bewerten").press("Enter")

    def press(*keys, on):
        expect(page.locator("#pile:focus")).to_contain_text(on)
        page.wait_for_load_state()
        for key in keys:
            page.keyboard.press(key)

    press("k", *"Nur 1 Merkmal", "Escape", "5", on="Von 2 Lernenden")
    press("0", on="Er ist groß.")
    press("ArrowLeft", on="Er hat Ohren.")
    press(on="Bewertet: 0 / 1")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_label("Andere Punktzahl").fill("0,25")
    page.keyboard.press("Enter")
    press("1", on="Er hat Ohren.")

    expect(page.get_by_role("heading", name="Nichts zu bewerten")).to_be_visible()
    assert [points_of(student, assignment) for student in students] == [*map(Decimal, ("0.5", "0.5", "0.25", "1"))]
    assert assignment.work.get(user=students[1]).parts[SENTENCE]["comment"] == "Nur 1 Merkmal"
