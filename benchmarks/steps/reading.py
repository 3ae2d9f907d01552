"""Lessons to read and print, and the reader's preferences."""

from functools import partial

from benchmarks.invented.filling import DRAWN, EXERCISES, FIRST, LAB
from benchmarks.material import photo
from benchmarks.school import School
from benchmarks.steps.step import STUDENT, TEACHER, VISITOR, Ask, get, post
from lessons.catalog.files import store_files
from lessons.reader.preferences import Preferences
from lessons.work.models import Work

LESSONS = {FIRST: "lesson 1", EXERCISES: "the exercises", DRAWN[40]: "drawn lesson of 40 blocks"}
PANEL = {"X-Panel": "1"}
CHOICES = Preferences(size="125")._asdict()


def an_image(school: School) -> Ask:
    return Ask(digest=store_files({"foto.jpg": photo(800)})["foto.jpg"], suffix="jpg")


def returning(school: School, slug: str) -> Ask:
    """The server keeps a block's HTML by what is in it, so with a new draft in each it has rendered none of them."""
    rows, news = list(school.assignments[slug].work.filter(user=school.students[5])), f" #{school.serial()}"
    for row in rows:
        row.draft, row.version = (
            {name: text.partition(" #")[0] + news for name, text in row.draft.items()},
            row.version + 1,
        )
    Work.objects.bulk_update(rows, ["draft", "version"])
    return Ask(slug=slug, session=school.facts["sessions"][5])


STEPS = [
    get("operations:health", VISITOR),
    get("lessons:start", VISITOR, about="a visitor"),
    get("lessons:start", STUDENT, about="a student"),
    get("lessons:start", TEACHER, about="a teacher"),
    get("lessons:session", STUDENT),
    get("lessons:lesson", TEACHER, about="a teacher"),
    get("lessons:lesson", STUDENT, Ask(slug=EXERCISES), "the exercises"),
    get("lessons:lesson", STUDENT, Ask(slug=LAB), "the lab"),
    *(
        get(
            "lessons:lesson",
            STUDENT,
            partial(returning, slug=slug),
            f"{name}, with work not rendered before",
            rounds=30,
        )
        for slug, name in LESSONS.items()
    ),
    get("lessons:next", STUDENT, to="lessons:lesson"),
    get("lessons:image", STUDENT, an_image),
    *(
        get(f"lessons:{sheet}", who, Ask(slug=slug), name)
        for sheet, who in {"worksheet": STUDENT, "copy": STUDENT, "solutions": TEACHER, "handbook": TEACHER}.items()
        for slug, name in LESSONS.items()
    ),
    get("lessons:preferences", STUDENT),
    get("lessons:preferences", STUDENT, Ask(headers=PANEL), "the panel"),
    get("lessons:preferences-css", VISITOR, Ask(query={"size": "125", "line_height": "2"})),
    post("lessons:preferences", STUDENT, Ask(CHOICES, headers=PANEL), shows='"size": "125"'),
    post("lessons:preferences-preset", STUDENT, Ask(name="calm", headers=PANEL), shows="stylesheet"),
    post("lessons:preferences-language", STUDENT, Ask(language="de"), to="lessons:preferences"),
    post("lessons:preferences-keep", STUDENT, to="lessons:start"),
    post("lessons:preferences-reset", STUDENT, Ask(headers=PANEL), shows='"size": "100"'),
]
