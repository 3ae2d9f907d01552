"""Legal pages, a person's data, erasing, and the log."""

from benchmarks.invented.filling import CLASS, FIRST, LONG
from benchmarks.school import School
from benchmarks.steps.step import ADMINISTRATOR, BATCH, STUDENT, TEACHER, VISITOR, Ask, get, post

UNDERSTOOD = {"understood": "on"}
NOTICE = "## Wer verantwortlich ist\n\nDie erfundene Schule am Bach, vertreten durch ihre Leitung.\n\n" * 20


def student_with_work(school: School) -> Ask:
    return Ask(UNDERSTOOD, user_id=school.spare_student().pk)


def class_with_work(school: School) -> Ask:
    group = school.spare_group(CLASS)
    for slug in (FIRST, LONG):
        school.spare_assignment(slug, group)
    return Ask(UNDERSTOOD, group_id=group.pk)


STEPS = [
    get("privacy:pages", ADMINISTRATOR),
    get("privacy:edit", ADMINISTRATOR),
    post("privacy:edit", ADMINISTRATOR, Ask({"text": NOTICE}), to="privacy:page"),
    get("privacy:page", VISITOR, shows="am Bach"),
    get("privacy:download", STUDENT, slow=BATCH),
    get("privacy:erase-account", TEACHER),
    post("privacy:erase-account", TEACHER, student_with_work, to="groups:students"),
    get("privacy:erase-group", TEACHER),
    post("privacy:erase-group", TEACHER, class_with_work, to="groups:list", slow=BATCH),
    # The steps so far have filled its first page.
    get("accounts:log", ADMINISTRATOR),
]
