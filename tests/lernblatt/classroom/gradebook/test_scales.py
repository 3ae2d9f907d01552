from decimal import Decimal
from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse

from lernblatt.classroom.gradebook.own_scale import read_steps
from lernblatt.classroom.gradebook.scales import SCALES
from tests.lernblatt.classroom.gradebook.classes import ONE_OF_THREE


@pytest.mark.parametrize(
    ("kind", "grades"),
    [
        ("ihk", {"92": "1", "91.5": "2", "81": "2", "67": "3", "50": "4", "49.96": "5", "30": "5", "29.99": "6"}),
        ("fifteen", {"95": "15", "94.9": "14", "45": "5", "40": "4", "33": "3", "27": "2", "20": "1", "19.9": "0"}),
        ("university", {"100": "1,0", "90": "1,3", "79.99": "2,3", "50": "4,0", "49.99": "5,0", "0": "5,0"}),
    ],
)
def test_a_grade_begins_exactly_at_its_boundary(kind, grades):
    assert {percent: SCALES[kind].grade(Fraction(percent) / 100) for percent in grades} == grades


@pytest.mark.parametrize(
    "typed",
    [
        "1+ ab 87,5\n2- ab 50\n6 ab 0",
        "1+: 87.5 %\r\n\r\n2-: 50%\r\n6: 0 %\r\n",
        "\ufeff1+\t87,5\n2-\t50\n6\t0",
        "1+;87,5\n2-;50\n6;0",
        "1+ = 100-87,5\n2- = 87 – 50 %\n6 = 0 bis 49",
        "ab 87,5: 1+\n50\u00a0% = 2-\nAb 0 Prozent 6",
        "6 from 0\n2- from 50\n1+ from 87.5",
    ],
)
def test_a_scale_is_read_however_it_is_typed(typed):
    assert read_steps(typed) == (("1+", Decimal("87.5")), ("2-", 50), ("6", 0))


def test_grades_can_be_words_or_have_commas():
    assert [step.grade for step in read_steps("sehr gut 90\n1,3 85\n2,0, 70\nNote 5 0")] == [
        "sehr gut",
        "1,3",
        "2,0",
        "Note 5",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "mindestens zwei"),
        ("1 ab 90\n2 ab 50", "bei 0 beginnen"),
        ("1 ab 50\n2 ab 60\n3 ab 0", "„1“ muss mehr Prozent"),
        ("1 ab 50\n2 ab 50\n3 ab 0", "„1“ muss mehr Prozent"),
        ("1 ab 90\n1 ab 50\n3 ab 0", "zweimal"),
        ("1 ab 101\n2 ab 0", "100 Prozent"),
        ("1 ab 50\n5 unter 50", "Zeile 2"),
        ("1,90\n2,0", "Zeile 1"),
        ("1: 90; 2: 80\n3: 0", "Zeile 1"),
        ("1 ab 90\n\n2 ab -5", "Zeile 3"),
    ],
)
def test_a_scale_that_cannot_be_read_one_way_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValidationError, match=cause):
        read_steps(typed)


def test_a_teachers_own_scale_gives_the_grades_and_a_faulty_one_keeps_its_text(a_class):
    student, test = a_class.enrol("Adler"), a_class.assign()
    a_class.hand_in(student, test, ONE_OF_THREE)
    a_class.close(test)
    url = reverse("gradebook:scale", args=[a_class.group.pk])

    assert "gut ab 33,33" in a_class.client.post(url, {"kind": "own", "own": "gut ab 33,33"}).text
    assert "Wählen Sie" in a_class.client.post(url, {"kind": "ihk", "own": "gut ab 33,33\nnaja ab 0"}).text
    assert a_class.rows()["Adler"][:3] == ["1", "33,3", "5"]

    a_class.client.post(url, {"kind": "own", "own": "gut ab 33,33\nnaja ab 0"})
    assert a_class.rows()["Adler"][2] == "gut"
    a_class.client.post(url, {"kind": "own", "own": "gut ab 33,34\nnaja ab 0"})
    assert a_class.rows()["Adler"][2] == "naja"
    a_class.client.post(url, {"kind": "fifteen", "own": "gut ab 33,34\r\nnaja ab 0"})
    assert a_class.rows()["Adler"][2] == "3"
