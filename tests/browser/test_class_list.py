from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible, assert_fits
from tests.factories import GroupFactory, TeacherFactory


def test_a_teacher_answers_the_questions_about_a_bare_list_and_gets_login_slips(open_browser):
    teacher = TeacherFactory()
    group = GroupFactory(teachers=[teacher])
    page = open_browser(teacher)
    page.goto(reverse("rosters:import", args=[group.pk]))

    def check_and_press(button):
        assert_accessible(page)
        assert_fits(page)
        page.get_by_role("button", name=button).click()

    content = "Wer;Wo\nAnna Lena Weiß;Ulm\nJan van der Berg;Hof".encode()
    page.get_by_label("Oder eine Datei wählen").set_input_files(
        {"name": "liste.csv", "mimeType": "text/csv", "buffer": content}
    )
    check_and_press("Vorschau anzeigen")
    page.get_by_label("Spalte des Vornamens").select_option("0")
    page.get_by_label("Spalte des Nachnamens").select_option("0")
    page.get_by_label("Die erste Zeile enthält Überschriften").check()
    check_and_press("Vorschau anzeigen")
    page.get_by_label("steht der Vorname vorn").check()
    check_and_press("Vorschau anzeigen")
    expect(page.get_by_role("cell", name="van der Berg", exact=True)).to_be_visible()
    check_and_press("Importieren und Zugangszettel anzeigen")

    page.wait_for_url("**/*sheet=*")
    assert set(group.students.values_list("given_name", "family_name")) == {
        ("Anna Lena", "Weiß"),
        ("Jan", "van der Berg"),
    }
