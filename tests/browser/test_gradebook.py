from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible, assert_readable_by_all
from tests.lernblatt.classroom.gradebook.classes import ALL_RIGHT, TWO_TABLES, Class


def test_a_teacher_types_a_scale_downloads_the_marks_and_reads_them_on_a_phone(open_browser, teacher, make_lesson):
    a_class = Class(teacher, make_lesson(TWO_TABLES))
    student = a_class.enrol("Schulze-Lindenberg", "Maximiliane", external_id="1")
    a_class.enrol("Weiß", "Ben")
    for test in (a_class.assign(), a_class.assign(), a_class.assign(graded=False)):
        a_class.hand_in(student, test, ALL_RIGHT | {"saetze": {"hund/satz": "Wau macht es im Hof"}})
        a_class.close(test)
    page = open_browser(teacher)
    page.goto(reverse("gradebook:show", args=[a_class.group.pk]))

    page.get_by_role("link", name="Notenschlüssel ändern").click()
    page.get_by_label("Mein eigener Schlüssel").check()
    page.get_by_role("textbox").fill("bestanden ab 62,5 %\noffen ab 0")
    assert_accessible(page)
    page.get_by_role("button", name="Speichern").click()
    table = page.get_by_role("region", name="Benotet")
    expect(table.get_by_role("row", name="Maximiliane")).to_contain_text("? bestanden")
    with page.expect_download() as download:
        page.get_by_role("link", name="Für Excel herunterladen").click()
    assert download.value.suggested_filename.endswith(".xlsx")
    assert_readable_by_all(page)

    page.set_viewport_size({"width": 320, "height": 600})
    table.evaluate("region => region.scrollLeft = region.scrollWidth")
    name = table.get_by_role("rowheader", name="Maximiliane").bounding_box()
    assert 0 <= name["x"] < name["x"] + name["width"] < 160
