from decimal import Decimal

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from lernblatt.classroom.assignments.actions import grant_allowance
from tests.factories import TeacherFactory
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.classroom.gradebook.classes import ALL_RIGHT, ONE_OF_THREE, tomorrow
from tests.working import type_in


def test_missing_excused_awaiting_review_and_zero_read_differently(a_class):
    zero, excused, review, _missing, extended = map(a_class.enrol, ["Zander", "Özdemir", "Roth", "Meier", "Ernst"])
    test = a_class.assign()
    a_class.hand_in(zero, test, {"beine": {"hund/zahl": "3"}})
    a_class.hand_in(review, test, ALL_RIGHT | {"saetze": {"hund/satz": "Wau macht es im Hof"}})
    grant_allowance([test], excused, excused=True)
    grant_allowance([test], extended, days=1)
    a_class.close(test)

    assert list(a_class.rows().items()) == [
        ("Ernst", ["–", "–", "–"]),
        ("Meier", ["fehlt", "fehlt", "fehlt"]),
        ("Özdemir", ["entschuldigt", "entschuldigt", "entschuldigt"]),
        ("Roth", ["? 2", "66,6", "? 4", "2", "? 0"]),
        ("Zander", ["0", "0,0", "6", "0", "fehlt"]),
    ]


def test_the_overall_result_weighs_by_points_and_leaves_out_what_is_excused_not_due_or_practice(a_class):
    both, excused, missing = map(a_class.enrol, ["Beide", "Entschuldigt", "Fehlt"])
    small, large = a_class.assign(), a_class.assign(points=Decimal(9))
    running, practice = a_class.assign(deadline=tomorrow()), a_class.assign(graded=False)
    for student in (both, excused, missing):
        a_class.hand_in(student, small, ALL_RIGHT)
        a_class.hand_in(student, running, ONE_OF_THREE)
        a_class.hand_in(student, practice, ONE_OF_THREE)
    a_class.hand_in(both, large, ONE_OF_THREE)
    grant_allowance([large], excused, excused=True)
    a_class.close(small)
    a_class.close(large)

    assert [cells[:3] for cells in a_class.rows().values()] == [
        ["6 / 12", "50,0", "4"],
        ["3 / 3", "100,0", "1"],
        ["3 / 12", "25,0", "6"],
    ]
    assert a_class.rows(table=1)["Beide"] == ["1", "33,3", "1", "–"]
    assert a_class.rows(assignment=large.pk, tasks="hidden")["Beide"] == ["3", "33,3", "5"]


def test_work_that_is_not_due_is_never_shown_as_failed(a_class):
    done, begun, _idle = map(a_class.enrol, ["A", "B", "C"])
    running, undated = a_class.assign(deadline=tomorrow()), a_class.assign()
    for assignment in (running, undated):
        a_class.hand_in(done, assignment, ALL_RIGHT)
        a_class.hand_in(begun, assignment, ONE_OF_THREE)

    assert a_class.rows(tasks="hidden") == {
        "A": ["3 / 3", "100,0", "1", "3", "100,0", "(1)", "3", "100,0", "1"],
        "B": ["–", "1", "33,3", "läuft", "1", "33,3", "läuft"],
        "C": ["–", "–", "–"],
    }


def test_no_page_or_export_rounds_up_to_a_boundary(a_class):
    student = a_class.enrol("Knapp", external_id="7")
    small, large = a_class.assign(points=Decimal("50.04")), a_class.assign(points=Decimal("49.96"))
    a_class.hand_in(student, large, ALL_RIGHT)
    a_class.close(small)

    assert a_class.rows()["Knapp"][:3] == ["49,96 / 100", "49,9", "5"]
    assert a_class.csv("csv")[1][3:7] == ["49,96", "100", "49,9", "5"]
    assert a_class.xlsx("xlsx")[1][3:7] == [49.96, 100, 49.9, 5]
    assert a_class.csv("moodle-id", ",")[1][2] == "49.9"


def test_a_draft_saved_in_time_and_a_teachers_mark_are_counted(a_class):
    student, test = a_class.enrol("Adler"), a_class.assign()
    type_in(student, a_class.lesson, "beine", {"hund/zahl": "4"}, test.scope)
    a_class.mark(student, test, "saetze", "hund/satz", Decimal("0.5"))
    a_class.close(test)

    assert a_class.rows()["Adler"] == ["1,5", "50,0", "4", "1", "0,5"]


def test_an_assignment_in_which_nothing_is_required_fails_nobody(a_class):
    a_class.enrol("Adler")
    a_class.close(a_class.assign(points=Decimal(5), roles={"beine": "unmarked", "saetze": "optional"}))
    a_class.assign()

    assert a_class.rows(tasks="hidden")["Adler"] == ["–", "–", "–"]


def test_a_name_stays_text_and_leads_to_the_students_work(a_class):
    student = a_class.enrol("<b>Fett", "Ida")
    test = a_class.assign()

    url = reverse("marking:student", args=[a_class.group.pk, student.pk])
    assert f'<a href="{url}">&lt;b&gt;Fett, Ida</a>' in a_class.page().text
    assert f'<a href="{url}?assignment={test.pk}">' in a_class.page(assignment=test.pk).text


def test_more_students_and_assignments_need_no_more_queries(a_class):
    def queries_after_growing(names):
        test = a_class.assign()
        for student in map(a_class.enrol, names):
            a_class.hand_in(student, test, ALL_RIGHT)
            grant_allowance([test], student, days=1)
        with CaptureQueriesContext(connection) as queries:
            a_class.page()
        return len(queries)

    assert queries_after_growing("A") == queries_after_growing("BCDE") <= 8


@pytest.mark.parametrize(("name", "more"), [("show", []), ("scale", []), ("export", ["csv"])])
def test_only_the_groups_teachers_see_its_marks(a_class, name, more):
    student = a_class.enrol("Adler")
    url = reverse(f"gradebook:{name}", args=[a_class.group.pk, *more])

    assert [logged_in(user).get(url).status_code for user in (a_class.teacher, student, TeacherFactory())] == [
        200,
        404,
        404,
    ]
