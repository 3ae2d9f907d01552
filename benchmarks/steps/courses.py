"""An author's courses. The teacher has a copy of the bundled one."""

from functools import partial
from typing import Any

from benchmarks.school import School
from benchmarks.steps.step import BATCH, TEACHER, Ask, get, post
from lessons.authoring.archives import zipped
from lessons.authoring.courses import copy_course
from lessons.authoring.exporting import export_course

COURSE, SETTINGS, FILES = "lessons:author-course", "lessons:author-settings", "lessons:author-files"


def own(school: School, **form: Any) -> Ask:
    return Ask(form, slug=school.course.slug)


def spare(school: School, **form: Any) -> Ask:
    return Ask(form, slug=copy_course(school.course, school.teacher).slug)


def archive(school: School) -> Ask:
    return spare(school, archive=("kurs.zip", zipped(export_course(school.course))))


def co_author(school: School, *, present: bool) -> Ask:
    school.course.authors.set([school.teacher, *[school.colleague] * present])
    return own(school, login=school.colleague.username, author=school.colleague.pk)


def data_file(school: School) -> Ask:
    return own(school, file=("werte.csv", "".join(f"{n};{school.serial()}\n" for n in range(1000)).encode()))


def uploaded_file(school: School) -> Ask:
    school.do(TEACHER, FILES, school.course.slug, form=data_file(school).form)
    return own(school, name="werte.csv")


def arranging(school: School) -> Ask:
    return Ask({"action": ["up", "down"][school.serial() % 2]}, slug=school.own_lesson.slug)


STEPS = [
    get("lessons:author-courses", TEACHER),
    post("lessons:author-start", TEACHER, Ask({"title": "Netze", "lang": "de"}), to=COURSE),
    post("lessons:author-copy", TEACHER, Ask(slug="wiederholen"), to=COURSE, slow=BATCH),
    post("lessons:author-import", TEACHER, archive, to=COURSE, slow=BATCH),
    post("lessons:author-import-into", TEACHER, archive, to=COURSE, slow=BATCH),
    get("lessons:author-export", TEACHER, own, slow=BATCH),
    get(COURSE, TEACHER, own),
    post(COURSE, TEACHER, partial(own, title="Subnetze"), to="lessons:author-editor"),
    post("lessons:author-arrange", TEACHER, arranging, to=COURSE),
    get(SETTINGS, TEACHER, own),
    post(SETTINGS, TEACHER, partial(own, title="Wiederholen", audience="authors"), to=SETTINGS),
    post("lessons:author-add-author", TEACHER, partial(co_author, present=False), to=SETTINGS),
    post("lessons:author-remove-author", TEACHER, partial(co_author, present=True), to=SETTINGS),
    post("lessons:author-delete", TEACHER, spare, to="lessons:author-courses"),
    get(FILES, TEACHER, own),
    post(FILES, TEACHER, data_file, to=FILES),
    post("lessons:author-remove-file", TEACHER, uploaded_file, to=FILES),
]
