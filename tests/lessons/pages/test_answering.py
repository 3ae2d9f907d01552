from datetime import timedelta
from decimal import Decimal

from django.utils import timezone

from lessons.work.models import Attempt, Work
from tests.factories import StudentFactory
from tests.small_lesson import RIGHT_CODE, SMALL_LESSON


def test_hidden_verdicts_look_alike_for_right_and_wrong_answers(reader, post, set_terms):
    set_terms(graded=True, shows_verdicts=False, shows_solutions=False)

    def reply(answer):
        reader.force_login(StudentFactory())
        page = post("tiere/check", {"elefant/name": answer}).text
        post("tiere/solution")
        assert "Elefant" not in reader.get("/lessons/probe/copy/").text.replace(answer, "")
        return page.replace(answer, "")

    assert reply("Elefant") == reply("Giraffe") == reply("Elefantt")
    assert "Abgegeben" in reply("Elefant")


def test_a_solution_is_shown_only_for_blanks_that_were_tried(post):
    assert "Lösung zeigen" in post("tiere/check", {"elefant/beine": "5"}).text

    page = post("tiere/solution").text

    assert "Lösung:</b> <span>4" in page
    assert "Elefant" not in page


def test_an_open_answer_without_a_teacher_is_compared_with_the_model(post):
    page = post("tiere/check", {"elefant/satz": "Er ist grau."}).text

    assert "Zum Vergleich" in page
    assert "Er trompetet laut." in page
    assert "richtig, 1 selbst zu prüfen" in page


def test_the_tally_does_not_pass_off_an_unmarked_answer_as_wrong(post, set_terms):
    set_terms(has_teacher=True)

    assert "richtig, 1 noch nicht bewertet" in post("tiere/check", {"elefant/satz": "Er ist grau."}).text


def test_lines_in_the_wrong_order_are_not_told_to_change_their_indentation(post, make_lesson):
    parts = "```{solution}\ndef eins():\n    return 1\n```\n```{tests}\neins()\n```"
    make_lesson(f"{SMALL_LESSON}\n:::{{order}} Ordnen\n:id: ordnen\n\n{parts}\n:::\n")

    for button in ("check", "run"):
        page = post(f"ordnen/{button}", {"code": "    return 1\ndef eins():"}).text
        assert "Hier passen die Zeilen noch nicht zusammen" in page
        assert "zu weit eingerückt" not in page


def test_graded_work_shows_attempts_points_and_what_a_solution_costs(post, set_terms):
    set_terms(graded=True, attempts=2)

    page = post("tiere/check", {"elefant/name": "Elefant", "elefant/beine": "5"}).text
    assert "Noch 1 Versuch" in page
    assert "Punkte: 1 von 4" in page
    assert 'data-confirm="Wenn Sie die Lösung ansehen' in page

    post("tiere/check", {"elefant/beine": "6"})
    page = post("tiere/check", {"elefant/beine": "4"}).text
    assert "Sie haben keinen Versuch mehr" in page
    assert "Kein Versuch mehr" in post("tiere/solution").text
    assert " outdated" in page


def test_a_late_answer_says_why_it_earns_less(post, set_terms):
    set_terms(graded=True, deadline=timezone.now() - timedelta(hours=1), late_share=Decimal("0.5"))

    page = post("tiere/check", {"elefant/name": "Elefant"}).text

    assert "Nach der Abgabefrist" in page
    assert "Punkte: 0,5 von 4" in page


def test_a_teachers_mark_and_comment_are_shown(reader, post, set_terms):
    set_terms(has_teacher=True)
    post("tiere/check", {"elefant/satz": "Er ist grau."})
    work = Work.objects.get()
    work.parts["elefant/satz"] |= {"marked": True, "points": "0.5", "comment": "Und <was> hört man?"}
    work.save()

    page = reader.get("/lessons/probe/").text

    assert "Bewertet: 0,5 P." in page
    assert "Und &lt;was&gt; hört man?" in page


def test_pending_code_is_asked_for_although_its_verdict_is_hidden(post, set_terms, monkeypatch):
    set_terms(shows_verdicts=False)
    monkeypatch.setattr("lessons.pages.answering.start_grading", lambda *_: None)

    page = post("doppelt/check", {"code": RIGHT_CODE}).text

    assert "data-poll" in page
    assert "Abgegeben" in page
    assert "Wird geprüft" not in page


def test_a_page_made_for_somebody_else_saves_nothing_and_gives_the_text_back(post, student):
    reply = post("tiere/check", {"elefant/name": "Mammut"}, script=False, user=student.pk + 1)

    assert reply.status_code == 401
    assert "<pre>Mammut</pre>" in reply.text
    assert not Work.objects.exists()


def test_a_stale_form_without_scripts_shows_both_versions(post):
    post("tiere/draft", {"elefant/name": "Elefant"})

    reply = post("tiere/check", {"elefant/name": "Mammut"}, script=False, writer="")

    assert reply.status_code == 409
    assert "<pre>Mammut</pre>" in reply.text
    assert "<pre>Elefant</pre>" in reply.text
    assert not Attempt.objects.exists()


def test_too_much_text_is_refused_with_the_limit(post):
    reply = post("gruss/draft", {"code": "x" * 1_000_001})

    assert reply.status_code == 413
    assert "1000000 Zeichen" in reply.text


def test_earlier_attempts_have_a_page_of_their_own(reader, post, monkeypatch):
    monkeypatch.setattr("lessons.pages.answering.start_grading", lambda *_: None)
    post("doppelt/check", {"code": "erster = 1"})

    assert 'value="erster = 1"' in reader.get("/lessons/probe/blocks/doppelt/history/").text


def test_a_draft_says_when_the_deadline_has_passed(post, set_terms):
    for hours, caveat in ((1, None), (-1, "late")):
        set_terms(deadline=timezone.now() + timedelta(hours=hours))
        assert post("tiere/draft", {"elefant/name": "Elefant"}).json()["caveat"] == caveat


def test_a_hint_in_which_yaml_reads_a_nul_can_be_stored(post, make_lesson):
    key = '```{key} elefant/beine\nmistakes: [{answers: [3], hint: "Am Ende steht \\0"}]\n```'
    make_lesson(SMALL_LESSON.replace("laut.]] |\n", f"laut.]] |\n\n{key}\n"))

    assert "Am Ende steht \ufffd" in post("tiere/check", {"elefant/beine": "3"}).text


def test_no_attempts_are_promised_once_nothing_can_be_handed_in(reader, set_terms):
    set_terms(attempts=2)
    assert "2 Versuche" in reader.get("/lessons/probe/").text

    set_terms(attempts=2, open=False)
    assert "2 Versuche" not in reader.get("/lessons/probe/").text
