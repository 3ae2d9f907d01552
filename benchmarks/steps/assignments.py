"""Giving assignments and changing their terms."""

from functools import partial
from typing import Any

from benchmarks.invented.filling import CLASS, FIRST, LONG
from benchmarks.school import School
from benchmarks.steps.step import BATCH, STUDENT, TEACHER, Ask, get, post

TERMS = {"graded": True, "verdicts": "at_once", "counts": "best"}
SHOW = "assignments:show"


def lesson_for_group(school: School) -> Ask:
    return Ask(TERMS | {"lessons": FIRST, "groups": school.group.pk, "attempts": 5})


def course_for_new_class(school: School) -> Ask:
    return Ask(TERMS | {"courses": "wiederholen", "groups": school.spare_group(CLASS).pk})


def copies(school: School) -> Ask:
    every = [assignment.pk for assignment in school.assignments.values()]
    return Ask({"assignments": every, "to": school.spare_group(CLASS).pk, "weeks": 52})


def with_work(school: School, **form: Any) -> Ask:
    terms = {"verdicts": "when_released" if "show" in form else "at_once", "solutions": "when_released"}
    return Ask(form, assignment_id=school.spare_assignment(**terms).pk)


def other_attempt_counts(school: School) -> Ask:
    assignment = school.assignments[LONG]
    assignment.refresh_from_db()
    return Ask(TERMS | {"counts": "best" if assignment.counts == "first" else "first"}, assignment_id=assignment.pk)


def roles(school: School) -> Ask:
    assignment = school.spare_assignment()
    return Ask({task.id: "required" for task in assignment.lesson.sheet.tasks}, assignment_id=assignment.pk)


def allowance(school: School, **allowed: Any) -> Ask:
    return Ask({"student": school.spare_student().pk, **allowed})


STEPS = [
    get("assignments:due", STUDENT),
    get("assignments:result", STUDENT),
    get("assignments:result", STUDENT, lambda school: Ask(assignment_id=school.assignments[LONG].pk), "20 tables"),
    get("assignments:list", TEACHER, sizes=(30, 300)),
    get("assignments:new", TEACHER),
    post("assignments:new", TEACHER, lesson_for_group, to=SHOW, sizes=(30, 300)),
    post("assignments:new", TEACHER, course_for_new_class, "a whole course", to="assignments:list"),
    get("assignments:copy", TEACHER),
    post("assignments:copy", TEACHER, copies, to="assignments:list"),
    get(SHOW, TEACHER),
    post(SHOW, TEACHER, partial(with_work, **TERMS, deadline="2099-01-01T12:00"), "a deadline", to=SHOW),
    # With the rehearsal and the round that is not counted, the terms are changed an even number of times.
    post(SHOW, TEACHER, other_attempt_counts, "rescoring 20 tables", to=SHOW, sizes=(30, 300), slow=BATCH, rounds=2),
    post("assignments:roles", TEACHER, roles, to=SHOW, slow=BATCH),
    post("assignments:release", TEACHER, partial(with_work, show="solutions"), to=SHOW, slow=BATCH),
    post("assignments:close", TEACHER, with_work, to=SHOW, slow=BATCH),
    get("assignments:allowances", TEACHER, sizes=(30, 300)),
    post("assignments:allowances", TEACHER, partial(allowance, days=2), "more time", to="assignments:allowances"),
    post(
        "assignments:allowances",
        TEACHER,
        partial(allowance, lenient_spelling="on", everywhere="on"),
        "regrading for lenient spelling",
        to="assignments:allowances",
        slow=BATCH,
    ),
    post("assignments:try", TEACHER, to="lessons:lesson", only_reads=True),
    get("assignments:delete", TEACHER),
    post("assignments:delete", TEACHER, with_work, to="assignments:list", slow=BATCH),
]
