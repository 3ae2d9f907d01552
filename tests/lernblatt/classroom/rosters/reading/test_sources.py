import io
import zipfile

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from lernblatt.classroom.rosters.reading.questions import Choice, WhichColumns, WhichOrder, WhichSheet
from lernblatt.classroom.rosters.reading.results import Person, Refusal
from lernblatt.classroom.rosters.reading.sources import read_file, read_text
from tests.lernblatt.classroom.rosters.test_command import SAMPLES

BOTH = [("Anna Lena", "Weiß"), ("Jana", "Null")]
TABLE = [["Name", "Vorname"], ["Weiß", "Anna Lena"], ["Null", "Jana"]]


def names(roster):
    return [person[:2] for person in roster.people]


def workbook(stray_cell=None, **sheets):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in enumerate(rows, start=2):
                sheet.write_row(line, 1, row)
        if stray_cell:
            sheet.write(*stray_cell, "x")
    return file.getvalue()


def archive(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, content in members.items():
            zipped.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "Familienname;Vornamen;Rufname\nWeiß;Maria Anna Lena;Anna Lena\nNull;Jana;",
        "username,firstname,lastname,role1\na,Anna Lena,Weiß,student\nb,Eva,Roth,editingteacher\nc,Jana,Null,student",
        "First name,Last name,suspended\nAnna Lena,Weiß,0\nEva,Roth,1\nJana,Null,0",
        "Interne ID-Nummer|Nachname|Vorname|Status\n1|Weiß|Anna Lena|2\n2|Roth|Eva|9\n3|Null|Jana|2",
        "Nachname|Vorname|Status|StatistikKrz Konfession\nWeiß|Anna Lena|2|\nRoth|Eva|9|\nNull|Jana|2|",
        "name\tlongName\tforeName\texitDate\nw\tWeiß\tAnna Lena\t\nr\tRoth\tEva\t1.2.2020\nn\tNull\tJana\t31.07.2999",
        "Status;Vorname;Nachname\ndozent;Eva;Roth\nautor;Anna Lena;Weiß\nautor;Jana;Null\nawaiting;Tim;Alt",
        "Vorname;Nachname\nTutor/-innen\nEva;Roth\nStudierende (2)\nAnna Lena;Weiß\nJana;Null\nWarteliste\nTim;Alt",
        "Anrede;Vorname;Name;Notiz\nLehrende;;;neu\n;Eva;Roth\nStudierende;;;neu\n;Anna Lena;Weiß\n;Jana;Null",
        "sep=;\r\nNACHNAME;VORNAME\r\nWeiß;Anna Lena\r\nNull;Jana",
        "Liste\r\rName;Vorname\rWeiß;Anna Lena\rSeite 1 von 2\rName;Vorname\rNull;Jana\rSumme;2\rStand: 1.9.2026",
        "Name;Vorname\nWeiß;Anna Lena\n\nVorname;Nachname\nJana;Null\nGesamt;zwei Personen",
        "Nr.;Name, Vorname;Betrieb\n1;Weiß, Anna Lena;A\n2;Null, Jana;B",
        'Nr.,Schüler/in\n1,"Weiß, Anna Lena"\n2,"Null, Jana"',
        "Name, Vorname\n1. Weiß, Anna Lena\n2. Null, Jana",
        "Name\nWeiß, Anna Lena\nNull, Jana",
        "Klassenliste FI24A, Herbst\n\n• Weiß, Anna Lena\n- Null, Jana\n2 Schüler",
        "1)\tWeiß, Anna Lena\n2)\tNull, Jana",
        "Weiß, Anna Lena\nNull, Jana",
        "Weiß, Anna Lena,\n\tNull, Jana,",
        "Name;Vorname\nTutorinnen und Tutoren\nRoth;Eva\nAuszubildende\nWeiß;Anna Lena\nNull;Jana\nLehrkraft;Frau Alt",
        "Vorname     Nachname\nAnna Lena   Weiß\nJana        Null",
        "Nachname des Schülers;Vorname(n)\nWeiß;Anna\u00a0Lena\nNull;Jana",
    ],
)
def test_a_list_gives_the_same_students_however_it_is_written(text):
    assert names(read_text(text)) == BOTH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_read_as_excel_saves_it(encoding):
    assert names(read_file("Name\tVorname\r\nWeiß\tAnna Lena\r\nNull\tJana\r\n".encode(encoding))) == BOTH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_ticks_in_another_column_do_not_garble_the_names(encoding):
    data = "Name;Vorname;da\nKról;Nguyễn;✓\nÇelik;明;✓\n王;Şule;✓".encode(encoding)

    assert names(read_file(data)) == [("Nguyễn", "Król"), ("明", "Çelik"), ("Şule", "王")]


def test_login_name_and_id_are_kept_with_leading_zeros_and_nothing_else():
    roster = read_file((SAMPLES / "ilias-mitglieder.csv").read_bytes())

    assert roster.people[0] == Person("Gülşen", "Aydoğdu", login="st101", number="0048110")
    assert [(row.line, row.reason) for row in roster.skipped] == [
        (4, "Staff, not a student"),
        (8, "On the waiting list"),
    ]


def test_somebody_listed_twice_under_one_id_counts_once():
    roster = read_text("Name;Vorname;Login\nNull;Jana;j\nNull;Jana;j\nNull;Jana;-\nNull;Jana;-")

    assert [person.login for person in roster.people] == ["j", "", ""]


@pytest.mark.parametrize(
    ("text", "question", "choice"),
    [
        ("Weiß;Anna Lena\nNull;Jana", WhichColumns, Choice(given=1, family=0)),
        ("Nom,Prénom\nWeiß,Anna Lena\nNull,Jana", WhichColumns, Choice(1, 0, first_row_is_header=True)),
        ("Name;Vorname;Name;Vorname\nWeiß;Ute;Weiß;Anna Lena\nAlt;Tim;Null;Jana", WhichColumns, Choice(3, 2)),
        ("Name;Vorn.\nWeiß;Anna Lena\nNull;Jana", WhichColumns, Choice(given=1, family=0)),
        ("Anna Lena Weiß\nNull, Jana", WhichOrder, Choice(order="given-first")),
        ("Name\nWeiß Anna Lena\nNull Jana", WhichOrder, Choice(order="family-first")),
    ],
)
def test_what_cannot_be_told_is_asked_and_never_guessed(text, question, choice):
    with pytest.raises(question):
        read_text(text)

    assert names(read_text(text, choice)) == BOTH


def test_a_particle_belongs_to_the_family_name():
    assert names(read_text("Jan van der Berg", Choice(order="given-first"))) == [("Jan", "van der Berg")]
    assert names(read_text("van der Berg Jan", Choice(order="family-first"))) == [("Jan", "van der Berg")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Name;Vorname\n", "no students"),
        (b"Name;Vorname\nAlt;Tim\n????;???", r"lost.*line 3\)"),
        ("Name;Vorname\nMÃ¼ller;Tim".encode(), r"lost.*line 2\)"),
        (b'Name;Vorname;Ort\nAlt;Tim;"Ulm\nNull;Jana;Hof', "Line 2 has a quotation mark"),
        (b"Name;Vorname;Austritt\nAlt;Tim;\nNull;Jana;31.07.", "“31.07.” in line 3 is unclear"),
        (b"Name;Vorname;Login\nAlt;Tim;a\nNull;Jana;a", "Lines 2 and 3"),
        (b"Name;Vorname\nAlt;" + b"a" * 101, "longer than 100"),
        (b"Name;Vorname\n" + b"Alt;Tim\n" * 5001, "5,000 people"),
        (b"a" * (5 * 2**20 + 1), "5 MB"),
        (archive({"xl/sharedStrings.xml": b" " * (50 * 2**20 + 1)}), "50 MB"),
        (b"%PDF-1.7\n" + bytes(range(256)), "neither readable text"),
        (archive({"word/document.xml": "<w/>"}), "no spreadsheet"),
        (workbook(A=TABLE)[:2000], "damaged"),
        (workbook(A=TABLE, stray_cell=(1_048_575, 16_383)), "far from the list"),
        (workbook(A=TABLE, stray_cell=(1_000_000, 90)), "far from the list"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_list_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        read_file(data)


def test_the_sheet_with_the_students_is_found_among_others():
    roster = read_file(workbook(Hinweise=[["Bitte prüfen"]], Lehrkräfte=TABLE[:2], FI24A=[*TABLE, ["Summe", 2]]))

    assert names(roster) == BOTH
    assert [row[:2] for row in roster.skipped] == [(6, "Summe"), (None, "Hinweise"), (None, "Lehrkräfte")]


def test_two_classes_in_one_workbook_are_not_mixed():
    with pytest.raises(WhichSheet, match="FI24A, FI24B"):
        read_file(workbook(FI24A=TABLE, FI24B=TABLE))


def test_an_old_excel_file_is_read():
    assert names(read_file((SAMPLES / "excel-97.xls").read_bytes())) == BOTH


def test_an_ods_file_is_read_and_a_numeric_id_stays_whole():
    def row(*texts, end=""):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        return f"<table:table-row>{''.join(map(cell.format, texts))}{end}</table:table-row>"

    number = '<table:table-cell office:value-type="float" office:value="48110"/>'
    rows = row("Name", "Vorname", "Matrikelnummer") + row("Null", "Jana", end=number)
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<office:spreadsheet><table:table table:name="A">{rows}</table:table></office:spreadsheet>',
    }

    assert read_file(archive(members)).people == [Person("Jana", "Null", number="48110")]


PIECES = st.sampled_from(["Name", "Vorname", "Login", "Lehrende", "Weiß", "sep=", "1.", *';;,\t\n\n\r"? |\0'])
HEADS = st.sampled_from([b"", b"PK\x03\x04", b"\xff\xfe", b"Name;Vorname\n", b"Name, Vorname\n"])


@given(HEADS, st.binary() | st.lists(PIECES, max_size=40).map(lambda pieces: "".join(pieces).encode()))
def test_any_bytes_give_people_or_a_refusal(head, rest):
    try:
        outcome = [name for person in read_file(head + rest).people for name in person[:2]]
    except Refusal as refusal:
        outcome = [str(refusal)]

    assert outcome
    assert all(text and text == text.strip() and "\0" not in text for text in outcome)
