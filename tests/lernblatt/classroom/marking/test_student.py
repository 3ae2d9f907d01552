import re
from decimal import Decimal

from django.urls import reverse
from django.utils.html import strip_tags

from lernblatt.accounts.models import LogEntry
from tests.lernblatt.accounts.ways_in import logged_in
from tests.lernblatt.classroom.marking.classes import LEGS, NAME, OWN_NUMBERS, assigned, points_of, queries_for, says
from tests.small_lesson import HALF_RIGHT_CODE, SMALL_LESSON
from tests.working import answer, type_in


def page_of(student, group, **query):
    return reverse("marking:student", args=[group.pk, student.pk], query=query)


def override(student, assignment, item):
    return reverse("marking:override", args=[assignment.pk, student.pk, item])


def test_the_page_shows_every_attempt_regrade_program_and_draft(desk, assignment, group, pupils):
    ada, ben, *_ = pupils
    says(ada, assignment, NAME, "<Maus>")
    desk.post(reverse("marking:accept", args=[says(ada, assignment, NAME, "Dickhäuter").pk]), follow=True)
    type_in(ada, assignment.lesson, "tiere", {LEGS: "siebzehn"})
    type_in(ada, assignment.lesson, "gruss", "print(4711)")
    answer(ada, assignment.lesson, "doppelt", HALF_RIGHT_CODE)
    says(ben, assignment, NAME, "Giraffe")

    text = strip_tags(desk.get(page_of(ada, group), headers={"Accept-Language": "de"}).text)

    for shown in ("&lt;Maus&gt;", "Dickhäuter", "→ Richtig", "siebzehn", "print(4711)", "return 2 * abs(zahl)"):
        assert shown in text
    assert re.search(r"Negative Zahlen: 0 / \d", text)
    assert "Giraffe" not in text


def test_the_page_lists_every_result_and_opens_the_assignment_last_worked_on(desk, make_lesson, group, pupils):
    first, second, _untouched = (assigned(make_lesson(slug=slug), group) for slug in ("eins", "zwei", "drei"))
    says(pupils[0], second, NAME, "Giraffe")
    answer(pupils[0], first.lesson, "tiere", {NAME: "Nashorn", LEGS: "4"}, first.scope)

    def shown(**query):
        page = desk.get(page_of(pupils[0], group, **query))
        assert [summary.result.earned for summary in page.context["summaries"]] == [1, 0, 0]
        return [text for text in ("Nashorn", "Giraffe") if text in page.text]

    assert [shown(), shown(assignment=second.pk), shown(all=1)] == [["Nashorn"], ["Giraffe"], ["Nashorn", "Giraffe"]]


def test_what_people_typed_stays_text(desk, assignment, group, pupils):
    ada, markup = pupils[0], '"><blink>'
    says(ada, assignment, NAME, markup)
    type_in(ada, assignment.lesson, "tiere", {LEGS: markup})
    for program in ("pass", f"# {markup}", f"## {markup}"):
        answer(ada, assignment.lesson, "doppelt", program)
    desk.post(override(ada, assignment, f"tiere/{NAME}"), {"points": "1", "comment": markup})

    for url, times in [(page_of(ada, group), 6), (override(ada, assignment, f"tiere/{NAME}"), 4)]:
        page = desk.get(url, QUERY_STRING=f"from={markup}").text
        assert "<blink" not in page
        assert page.count("&lt;blink&gt;") == times


def test_work_on_what_a_later_revision_removed_is_still_shown(desk, make_lesson, group, pupils):
    assignment = assigned(make_lesson(SMALL_LESSON + OWN_NUMBERS), group)
    says(pupils[0], assignment, NAME, "Giraffe")
    attempt = says(pupils[0], assignment, "a/umfang", "4711", block="quadrat")

    make_lesson(SMALL_LESSON.replace("{#name term}", "{#art term}"))

    page = desk.get(page_of(pupils[0], group))
    for shown in ("Giraffe", "4711", f"seite = {attempt.values['seite']}"):
        assert shown in page.text
    assert override(pupils[0], assignment, f"tiere/{NAME}") not in page.text


def test_a_teacher_gives_points_for_an_unanswered_part_and_takes_them_back(desk, assignment, group, pupils):
    ada, url = pupils[0], override(pupils[0], assignment, "doppelt/code")
    assert url in desk.get(page_of(ada, group)).text
    assert list(desk.post(url, {"points": "1,5", "comment": " "}).context["form"].errors) == ["comment"]

    page = desk.post(url, {"points": "1,5", "comment": "Auf Papier abgegeben"}, follow=True)

    assert points_of(ada, assignment, "doppelt") == Decimal("1.5")
    assert "Auf Papier abgegeben" in page.text
    assert "Auf Papier abgegeben" in logged_in(ada).get(reverse("assignments:result", args=[assignment.pk])).text

    desk.post(url, {"remove": "1"})

    assert points_of(ada, assignment, "doppelt") is None
    assert LogEntry.objects.filter(subject=ada, group_id=group.pk).count() == 2


def test_an_override_can_lower_a_mark_and_outlasts_later_attempts(desk, assignment, pupils):
    says(pupils[0], assignment, LEGS, "4")

    desk.post(override(pupils[0], assignment, f"tiere/{LEGS}"), {"points": "0", "comment": "Abgeschrieben"})
    says(pupils[0], assignment, LEGS, "vier")

    assert points_of(pupils[0], assignment) == 0


def test_somebody_outside_the_group_has_no_page_and_gets_no_points(desk, assignment, group, student):
    given = desk.post(override(student, assignment, f"tiere/{LEGS}"), {"points": "1", "comment": "Gast"})

    assert (desk.get(page_of(student, group)).status_code, given.status_code) == (404, 404)
    assert not assignment.work.exists()


def test_more_work_costs_no_more_queries(desk, assignment, group, pupils, make_lesson):
    says(pupils[0], assignment, LEGS, "5")
    few = queries_for(desk, page_of(pupils[0], group))
    for slug in ("zwei", "drei"):
        more = assigned(make_lesson(slug=slug), group)
        desk.post(reverse("marking:accept", args=[says(pupils[0], more, NAME, "Maus").pk]))
        desk.post(override(pupils[0], more, f"tiere/{LEGS}"), {"points": "1", "comment": "Mündlich"})

    assert queries_for(desk, page_of(pupils[0], group)) == queries_for(desk, page_of(pupils[0], group, all=1)) == few
