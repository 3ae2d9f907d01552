from decimal import Decimal

from lernblatt.classroom.assignments.actions import assign
from lernblatt.classroom.assignments.models import Role
from lernblatt.classroom.assignments.results import Result, Status, result_of
from lernblatt.classroom.assignments.scheme import scheme_of
from lessons.work.models import Work


def test_a_percentage_never_suggests_a_boundary_that_was_not_reached():
    result = Result(Status.MARKED, Decimal("49.96"), Decimal(100), Decimal(10))

    assert (result.percent, result.points) == (Decimal("49.9"), Decimal("4.99"))


def test_optional_work_fills_gaps_up_to_the_whole(give):
    scheme = scheme_of(give(graded=True, roles={"doppelt": Role.OPTIONAL}))

    result = result_of(scheme, Decimal(20), {"tiere": Work(points=Decimal(3)), "doppelt": Work(points=Decimal(2))})

    assert (result.required, result.points, result.percent) == (4, 20, 100)


def test_missing_zero_and_awaiting_review_differ(give):
    scheme = scheme_of(give(graded=True))
    rows = [Work(), Work(points=Decimal(0)), Work(points=Decimal(0), awaits_review=True)]

    assert [result_of(scheme, None, {"tiere": row}).status for row in rows] == ["missing", "marked", "review"]


def test_shown_answers_start_unmarked_and_a_lab_s_stages_can_be_set_apart(course, group, teacher):
    first, lab = assign(course.lessons.filter(name__in=["cloud-fehler", "labor"]), [group], teacher, graded=True)
    assert "wartezeiten" in scheme_of(first).unmarked
    (entry,) = scheme_of(lab).entries
    (one, _), (two, _), *_ = entry.stages

    lab.roles = {f"client/{one.id}": Role.UNMARKED, f"client/{two.id}": Role.OPTIONAL}

    (changed,) = scheme_of(lab).entries
    assert (changed.possible, changed.required) == (
        entry.possible - one.points,
        entry.possible - one.points - two.points,
    )
