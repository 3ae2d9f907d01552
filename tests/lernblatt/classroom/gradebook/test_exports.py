import codecs
import io
import zipfile
from decimal import Decimal

from django.urls import reverse

from lernblatt.classroom.assignments.actions import grant_allowance
from tests.lernblatt.classroom.gradebook.classes import ALL_RIGHT, ONE_OF_THREE, Class
from tests.lernblatt.classroom.marking.classes import OWN_NUMBERS, queries_for


def test_german_excel_reads_the_csv_with_umlauts_decimals_and_leading_zeros(a_class):
    student, test = a_class.enrol("Müller; Jr.", "Jörg", external_login="jm", external_id="007"), a_class.assign()
    a_class.hand_in(student, test, ONE_OF_THREE)
    a_class.close(test)

    content = a_class.download("csv").content
    assert content.startswith(codecs.BOM_UTF8 + b"Nachname;Vorname;")
    assert content.endswith('\r\n"Müller; Jr.";Jörg;jm;"=""007""";1;3;33,3;5;bewertet;1;fehlt\r\n'.encode())
    assert a_class.xlsx("xlsx")[1] == ["Müller; Jr.", "Jörg", "jm", "007", 1, 3, 33.3, 5, "bewertet", 1, "fehlt"]


def test_names_and_answers_that_look_like_formulas_stay_text(a_class):
    texts, test = ["=1+1", "+1+1", "-1+1", "@SUMME(1)", "\t=1+1", "{=1+1}"], a_class.assign()
    for text in texts:
        a_class.hand_in(a_class.enrol(text), test, {"saetze": {"hund/satz": text}})

    guarded = {f"'{text}" for text in texts[:-1]} | {"{=1+1}"}
    assert {row[0] for row in a_class.csv("csv")[1:]} == {row[5] for row in a_class.csv("answers-csv")[1:]} == guarded
    assert (
        {row[0] for row in a_class.xlsx("xlsx")[1:]} == {row[5] for row in a_class.xlsx("answers-xlsx")[1:]} == {*texts}
    )
    workbook = zipfile.ZipFile(io.BytesIO(a_class.download("answers-xlsx").content))
    assert b"<f" not in workbook.read("xl/worksheets/sheet1.xml")


def test_an_answer_that_looks_like_markup_or_a_date_arrives_as_typed(a_class):
    fields = {"saetze": {"hund/satz": "<r>Hund & Katze</r>"}, "beine": {"hund/zahl": "1.5"}}
    a_class.hand_in(a_class.enrol("Adler"), a_class.assign(), fields)

    assert [row[5].strip() for row in a_class.xlsx("answers-xlsx")[1:]] == ["1.5", "<r>Hund & Katze</r>"]
    assert a_class.csv("answers-csv")[1][5] == '="1.5"'


def test_the_answers_are_those_that_count_and_only_of_this_group(a_class):
    student, test = a_class.enrol("Adler"), a_class.assign(counts="first")
    a_class.hand_in(student, test, {"beine": {"hund/zahl": "3"}})
    a_class.hand_in(student, test, {"beine": {"hund/zahl": "4", "huhn/zahl": "2"}})
    a_class.mark(student, test, "saetze", "hund/satz", Decimal("0.5"))
    other = Class(a_class.teacher, a_class.lesson)
    other.group.students.add(student)
    foreign = other.assign()
    other.hand_in(student, foreign, ALL_RIGHT)

    assert [row[5:8] for row in a_class.csv("answers-csv")[1:]] == [["3", "1", "0"], ["2", "1", "1"], ["", "", "0,5"]]
    assert a_class.download("answers-csv", assignment=foreign.pk).status_code == 404


def test_the_moodle_file_has_only_rows_and_grades_that_moodle_takes(a_class):
    some, excused, _missing = (a_class.enrol(name, external_id=f"00{n}") for n, name in enumerate("ABD", 1))
    unknown, test = a_class.enrol("C", external_login="c"), a_class.assign(points=Decimal(150))
    a_class.assign(graded=False)
    a_class.hand_in(some, test, ONE_OF_THREE)
    a_class.hand_in(unknown, test, ALL_RIGHT)
    grant_allowance([test], excused, excused=True)
    a_class.close(test)

    assert a_class.download("moodle-id").text.splitlines()[1:] == [
        "001,A,33.3,50,bewertet",
        "002,B,-,-,entschuldigt",
        "003,D,0,0,fehlt",
    ]
    assert [row[0] for row in a_class.csv("moodle-login", ",")] == ["username", "c"]
    assert "1 Person hat diese Angabe nicht" in a_class.page().text


def test_practice_has_a_sheet_of_its_own(a_class):
    student = a_class.enrol("Adler")
    a_class.hand_in(student, a_class.assign(), ALL_RIGHT)
    a_class.hand_in(student, a_class.assign(graded=False), ONE_OF_THREE)

    assert a_class.xlsx("xlsx", sheet=0)[1][2:6] == [3, 3, 100, 1]
    assert a_class.xlsx("xlsx", sheet=1)[1][2:6] == [1, 3, 33.3, "bewertet"]


def test_any_group_name_gives_a_plain_file_name(a_class):
    a_class.group.name = '../"7b"\r\nX: ü'
    a_class.group.save()

    assert "-7b-x-%C3%BC-20" in a_class.download("xlsx")["Content-Disposition"]


def test_a_blank_is_not_named_by_numbers_that_are_not_the_students_own(teacher, make_lesson):
    own = Class(teacher, make_lesson(OWN_NUMBERS))
    own.hand_in(own.enrol("Adler"), own.assign(), {"quadrat": {"a/umfang": "12"}})

    assert own.csv("answers-csv")[1][3:6] == ["Quadrat", "a · umfang", "12"]


def test_the_answers_of_more_assignments_need_no_more_queries(a_class):
    student, counts = a_class.enrol("Adler"), []
    for _ in range(2):
        test = a_class.assign(counts="first")
        for legs in ("3", "4"):
            a_class.hand_in(student, test, {"beine": {"hund/zahl": legs}})
        counts.append(queries_for(a_class.client, reverse("gradebook:export", args=[a_class.group.pk, "answers-csv"])))

    assert counts[0] == counts[1]
