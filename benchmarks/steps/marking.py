"""Watching a group at work, and marking it."""

from functools import partial

from benchmarks.invented.filling import LONG
from benchmarks.invented.work import WRONG_NUMBER
from benchmarks.school import School, hidden_fields
from benchmarks.steps.step import BATCH, TEACHER, Ask, get, post
from benchmarks.steps.targets import LARGE_GRID
from lernblatt.classroom.marking.models import fingerprint
from lessons.work.models import Attempt

BOTH = {"sizes": (30, 300)}


def live(school: School, **query: str) -> Ask:
    return Ask(query={"assignment": school.assignments[LONG].pk, **query})


def seen_already(school: School) -> Ask:
    page = school.do(TEACHER, "marking:live", school.group.pk, assignment=school.assignments[LONG].pk)
    return live(school, seen=hidden_fields(page)["seen"])


def each_student(school: School) -> Ask:
    student = school.students[school.serial() % len(school.students)]
    form = {"points": school.serial() % 2, "comment": "Gut"}
    return Ask(form, student_id=student.pk, assignment_id=school.assignments[LONG].pk, item="reihe-1/r1/wert")


def mark(school: School, at: str) -> Ask:
    page = school.do(TEACHER, "marking:question", school.arguments["assignment_id"], school.arguments["item"], at=at)
    return Ask(hidden_fields(page) | {"preset": "1", "comment": f"Siehe Seite {school.serial()}."})


def wrong_answer(school: School, *, accepted: bool) -> Ask:
    assignment, query = school.assignments[LONG], {"answer": fingerprint(WRONG_NUMBER)}
    attempt = Attempt.objects.filter(work__in=assignment.work, answer=WRONG_NUMBER).earliest("pk")
    item = f"{attempt.work.block}/{attempt.part}"
    if accepted:
        school.do(TEACHER, "marking:accept", attempt.pk, form={})
    else:
        school.do(TEACHER, "marking:withdraw", assignment.pk, item, form={}, **query)
    return Ask(query=query, attempt_id=attempt.pk, assignment_id=assignment.pk, item=item)


REGRADING = {"about": "regrading 330 students", "slow": BATCH, "at_most": 1000, "rounds": 2}
STEPS = [
    get("marking:live", TEACHER, live),
    get(
        "marking:live", TEACHER, lambda school: Ask(query={"assignment": school.arguments["assignment_id"]}), "lesson 1"
    ),
    get("marking:live", TEACHER, partial(live, projector="1"), "on the projector"),
    get("marking:live", TEACHER, live, "its poll", htmx=True),
    get("marking:live", TEACHER, live, "The live grid's poll", htmx=True, **LARGE_GRID),
    get("marking:live", TEACHER, seen_already, "its poll without news", htmx=True, status=204),
    get(
        "marking:live", TEACHER, seen_already, "The live grid's poll without news", htmx=True, status=204, **LARGE_GRID
    ),
    get("marking:wrong-answers", TEACHER, each_student, **BOTH),
    get("marking:student", TEACHER, each_student, **BOTH),
    get("marking:student", TEACHER, Ask(query={"all": "1"}), "all seven assignments, to print", slow=BATCH),
    get("marking:override", TEACHER, each_student),
    post("marking:override", TEACHER, each_student, to="marking:student", **BOTH),
    get("marking:queue", TEACHER, **BOTH),
    get("marking:question", TEACHER, shows='name="attempts"', **BOTH),
    post("marking:question", TEACHER, partial(mark, at="last"), "one answer", to="marking:question", **BOTH),
    post(
        "marking:question", TEACHER, partial(mark, at="first"), "a third of all answers", to="marking:question", **BOTH
    ),
    get("marking:accept", TEACHER, partial(wrong_answer, accepted=False), **REGRADING),
    post("marking:accept", TEACHER, partial(wrong_answer, accepted=False), to="marking:queue", **REGRADING),
    get("marking:withdraw", TEACHER, partial(wrong_answer, accepted=True), **REGRADING),
    post("marking:withdraw", TEACHER, partial(wrong_answer, accepted=True), to="marking:queue", **REGRADING),
]
