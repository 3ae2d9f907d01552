import re
from html import escape
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from lessons.catalog.models import Lesson, Manuscript
from lessons.reader.models import ReadingPreferences
from tests.factories import StudentFactory
from tests.small_lesson import RIGHT_CODE, SMALL_LESSON
from tests.working import answer, type_in

LESSON = "/lessons/probe/"
HANDBOOK = ":::{handbook} Ablauf\nNur für Lehrkräfte\n:::\n"
RIGHT = {"elefant/name": "Elefant", "elefant/beine": "4", "elefant/fliegt": "Nein", "elefant/satz": "Er trompetet."}


def tables(count, rows):
    body = "".join(f"| {row} {{#r{row}}} | [[{row}]] |\n" for row in range(rows))
    return "".join(f":::{{table}}\n:id: t{n}\n\n| A | B {{#b number}} |\n|-|-|\n{body}:::\n" for n in range(count))


@pytest.mark.parametrize("sheet", ["", "worksheet/", "copy/"])
def test_no_key_hint_or_handbook_reaches_a_student(client, student, teacher, make_lesson, sheet):
    make_lesson(SMALL_LESSON + HANDBOOK)
    client.force_login(teacher)
    handbook = re.sub("<[^>]+>", "", client.get(f"{LESSON}handbook/").text)
    secrets = ("Elefant", "trompetet", "zahl + zahl", "Nur für Lehrkräfte")
    assert all(secret in handbook for secret in secrets)

    client.force_login(student)
    page = client.get(LESSON + sheet).text

    assert "Rüssel" in page
    for secret in (*secrets, "doppelt(11)", "Erster Tipp"):
        assert secret not in page + re.sub("<[^>]+>", "", page)


@pytest.mark.parametrize("sheet", ["handbook/", "solutions/"])
def test_only_teachers_get_the_solutions(reader, teacher, sheet):
    assert reader.get(LESSON + sheet).status_code == 404
    reader.force_login(teacher)
    assert "Er trompetet laut." in reader.get(LESSON + sheet).text


def test_the_handbook_lists_anticipated_mistakes(client, course, teacher):
    client.force_login(teacher)
    for slug, block in (("cloud-fehler-aufgaben", "schleife"), ("labor", "client")):
        hint = Lesson.objects.get(slug=slug).sheet.task(block).mistakes[0].hint
        assert re.match("[^`\"'<>]+", hint)[0] in client.get(f"/lessons/{slug}/handbook/").text


def test_the_own_copy_has_the_answers_and_the_worksheet_has_none(reader, post):
    post("tiere/check", {"elefant/name": "Mammut"})

    assert "Mammut" in reader.get(f"{LESSON}copy/").text
    assert "Mammut" not in reader.get(f"{LESSON}worksheet/").text


def test_one_students_text_never_reaches_another(reader, post):
    post("tiere/check", {"elefant/name": "</textarea><b>Mammut"})
    assert "&lt;/textarea&gt;&lt;b&gt;Mammut" in reader.get(LESSON).text

    reader.force_login(StudentFactory())

    assert "Mammut" not in reader.get(LESSON).text


def test_students_with_the_same_verdicts_each_see_their_own_answers(reader, student):
    lesson, people = Lesson.objects.get(slug="probe"), {"Mammut": student, "Nashorn": StudentFactory()}
    for word, person in people.items():
        answer(person, lesson, "tiere", {"elefant/name": word})
        answer(person, lesson, "doppelt", f"{RIGHT_CODE}# {word} <1>")
        type_in(person, lesson, "gruss", f"print('{word}')")

    for word, person in people.items():
        reader.force_login(person)
        page = reader.get(LESSON).text

        assert [name for name in people if name in page] == [word]
        assert f'data-answer="{word}"' in page
        assert f'# {word} &lt;1&gt;"' in page
        assert f"print(&#x27;{word}&#x27;)</textarea>" in page
        assert "\0" not in page


def test_neither_an_authors_text_nor_a_students_is_taken_for_a_hole(reader, student, make_lesson):
    marks = "".join(f"<!--{name}-->" for name in ("form", "work", "grid", "blank", "code", "body"))
    link = f'[Mehr](https://example.org "{marks}")'
    lesson = make_lesson(SMALL_LESSON.replace("Schreiben Sie", link).replace("mit Rüssel", link))
    answer(student, lesson, "tiere", {"elefant/satz": marks})
    type_in(student, lesson, "gruss", marks)

    page = reader.get(LESSON).text

    assert page.count(f'title="{escape(marks)}"') == 2
    assert page.count(f"{escape(marks)}</textarea>") == 2


def test_a_visitor_reads_a_free_lesson_and_is_sent_to_log_in_for_others(client, make_lesson):
    make_lesson(public=True)
    make_lesson(slug="zweite")

    page = client.get(LESSON).text

    assert "Ohne Konto bleiben die Felder zum Ausfüllen leer" in page
    assert 'name="a.elefant' not in page
    assert "Diese Lektion zuweisen" in page
    assert client.get(f"{LESSON}next/", follow=True).redirect_chain[-1][0] == "/login/?next=/lessons/zweite/"


def test_queries_do_not_grow_with_the_lesson(reader, post, make_lesson, django_assert_max_num_queries):
    make_lesson(tables(10, 20))
    for number in range(1, 10):
        post(f"t{number}/check", {"r1/b": "1"})

    with django_assert_max_num_queries(6):
        assert reader.get(LESSON).text.count("1 von 20 richtig") == 9
    with django_assert_max_num_queries(9):
        assert "Alles richtig" in post("t0/check", {f"r{row}/b": row for row in range(20)}).text


def test_the_start_page_shows_progress_and_no_retired_lesson(reader, post, make_lesson):
    Lesson.objects.filter(pk=make_lesson(slug="alt").pk).update(retired=True)
    post("tiere/check", RIGHT)

    page = reader.get("/").text

    assert "1 von 2 Aufgaben" in page
    assert "Lektion alt" not in page
    assert reader.get(f"{LESSON}next/").url == "/"


def test_interface_and_lesson_each_keep_their_language(reader, student):
    ReadingPreferences.objects.create(user=student, choices={"language": "en"})

    page = reader.get(LESSON).text

    assert 'id="tiere" lang="en"' in page
    assert '<h3 lang="de">Tiere</h3>' in page


def test_the_readers_language_orders_the_courses_and_is_kept_in_a_labs_brief(client, course, teacher):
    client.force_login(teacher)
    page = client.get("/").text
    assert page.index(course.title) < page.index("For authors")

    ReadingPreferences.objects.create(user=teacher, choices={"language": "en"})

    assert 'Stage 1: <span lang="de">Antworten sortieren</span>' in client.get("/lessons/labor/").text
    page = client.get("/").text
    assert page.index("For authors") < page.index(course.title)


def test_code_has_no_empty_last_line(reader):
    page = reader.get(LESSON).text

    assert '</span></pre><textarea id="gruss.code"' in page
    assert "<span></span></pre>" not in page


def test_a_block_cannot_take_an_id_of_the_page(reader, make_lesson):
    make_lesson(SMALL_LESSON.replace(":id: tiere", ":id: content").replace(":id: gruss", ":id: section-1"))

    ids = re.findall(r' id="([^"]+)"', reader.get(LESSON).text)

    assert "content" in ids
    assert len(ids) == len(set(ids))


def test_an_authors_preview_is_bare_and_names_its_lines(client, make_lesson, teacher):
    lesson = make_lesson()
    lesson.course.authors.add(teacher)
    Manuscript.objects.update_or_create(lesson=lesson, defaults={"source": "---\ntitle: Neu\n---\nEin Entwurf"})
    client.force_login(teacher)

    page = client.get(f"{LESSON}?scope=preview").text

    assert '<div data-line="4"><p>Ein Entwurf' in page
    assert "site-header" not in page


def test_the_page_preloads_just_the_scripts_that_it_needs_at_once(reader):
    def imports(name):
        source = Path(finders.find(f"lessons/lesson/{name}")).read_text("utf-8")
        direct = set(re.findall(r'from "\./(\w+\.js)"', source))
        return direct.union(*map(imports, direct))

    assert set(re.findall(r'"modulepreload" href="[^"]*/(\w+\.js)"', reader.get(LESSON).text)) == imports("page.js")
