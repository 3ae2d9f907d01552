from playwright.sync_api import expect

from lessons.catalog.bundled import load_bundled_courses
from lessons.reader.models import ReadingPreferences
from tests.browser.accessibility import assert_accessible, assert_fits

IMPATIENT = """
def bearbeite(fall, dienst):
    antwort = dienst.sende(fall)
    if antwort.status == 429:
        dienst.notiere("GEDROSSELT", 1)
        dienst.warte(2)
        dienst.sende(fall)
        dienst.notiere("ERLEDIGT", 2)
    else:
        dienst.notiere("ERLEDIGT" if antwort.status == 200 else "BEHEBEN", 1)
"""


def test_a_student_sees_the_first_broken_rule_in_its_timeline(open_browser, student):
    load_bundled_courses()
    ReadingPreferences.objects.create(user=student, choices={"plain_editor": True})
    page = open_browser(student)
    page.goto("/lessons/labor/")

    page.locator("textarea[name='a.code']").fill(IMPATIENT)
    page.get_by_role("button", name="Prüfen").click()

    result = page.locator(".lab-result")
    opened = result.locator(".lab-scenario[open]")
    expect(opened).to_contain_text("Sie haben nach 2 s wiederholt, der Dienst verlangte")
    expect(opened.locator(".lab-broken")).to_contain_text("Warten 2 s")
    expect(result.locator(".lab-stage > summary").first).to_contain_text("2 von 2 bestanden")
    result.get_by_text("Stufe 3").click()
    result.get_by_text("Eine kurze Störung").click()
    result.get_by_text("Stufe 4").click()
    result.get_by_text("Die Antwort geht verloren").click()
    expect(opened.last).to_contain_text("TimeoutError: Die Antwort des Dienstes ging verloren.")
    assert_accessible(page)
    assert_fits(page)
