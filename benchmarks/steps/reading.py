"""Lessons to read and print, and the reader's preferences."""

from benchmarks.invented.filling import DRAWN, EXERCISES, LAB
from benchmarks.material import photo
from benchmarks.school import School
from benchmarks.steps.step import STUDENT, TEACHER, VISITOR, Ask, get, post
from lessons.catalog.files import store_files
from lessons.reader.preferences import Preferences

PANEL = {"X-Panel": "1"}
CHOICES = Preferences(size="125")._asdict()


def an_image(school: School) -> Ask:
    return Ask(digest=store_files({"foto.jpg": photo(800)})["foto.jpg"], suffix="jpg")


STEPS = [
    get("operations:health", VISITOR),
    get("lessons:start", VISITOR, about="a visitor"),
    get("lessons:start", STUDENT, about="a student"),
    get("lessons:start", TEACHER, about="a teacher"),
    get("lessons:session", STUDENT),
    get("lessons:lesson", TEACHER, about="a teacher"),
    get("lessons:lesson", STUDENT, Ask(slug=EXERCISES), "the exercises"),
    get("lessons:lesson", STUDENT, Ask(slug=LAB), "the lab"),
    get("lessons:next", STUDENT, to="lessons:lesson"),
    get("lessons:image", STUDENT, an_image),
    *(
        get(f"lessons:{sheet}", who, Ask(slug=slug), slug)
        for sheet, who in {"worksheet": STUDENT, "copy": STUDENT, "solutions": TEACHER, "handbook": TEACHER}.items()
        for slug in ("cloud-fehler", EXERCISES, DRAWN[40])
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
