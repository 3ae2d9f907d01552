"""How students get into a group: by a class list, a slip or the projector's code."""

from datetime import timedelta
from functools import partial
from itertools import islice, product

from benchmarks.invented.filling import CLASS
from benchmarks.school import School, hidden_fields
from benchmarks.steps.accounts import NEW_ACCOUNT
from benchmarks.steps.groups import another_class
from benchmarks.steps.step import BATCH, HASH, STUDENT, TEACHER, VISITOR, Ask, get, post
from lernblatt.accounts.slips import issue_slips
from lernblatt.classroom.gradebook.exports.spreadsheets import write_xlsx
from lernblatt.classroom.groups.joining import open_joining


def names(count: int) -> list[list[str]]:
    return [[f"Berg{''.join(letters)}", "Kim"] for letters in islice(product("abcdefghij", repeat=3), count)]


def pasted(school: School, count: int) -> Ask:
    return Ask({"text": "\n".join(map(", ".join, names(count)))}, group_id=school.spare_group().pk)


def workbook(school: School) -> Ask:
    content = write_xlsx({"Klasse": [["Nachname", "Vorname"], *names(CLASS)]})
    return Ask({"file": ("klasse.xlsx", content)}, group_id=school.spare_group().pk)


def previewed(school: School, count: int) -> Ask:
    ask = pasted(school, count)
    return Ask(
        hidden_fields(school.do(TEACHER, "rosters:import", *ask.arguments.values(), form=ask.form)), **ask.arguments
    )


def slips(school: School, count: int) -> Ask:
    group = school.spare_group(count)
    students = list(group.students.all())
    return Ask(query={"sheet": issue_slips(students)}, group_id=group.pk, user_id=students[0].pk)


def join_code(school: School, **form: str) -> Ask:
    group = school.spare_group(CLASS)
    return Ask(form, query={"code": open_joining(group, timedelta(hours=1)).code}, group_id=group.pk)


PREVIEW = {"shows": 'name="preview"', "only_reads": True, "slow": BATCH}
STEPS = [
    get("rosters:import", TEACHER),
    post("rosters:import", TEACHER, partial(pasted, count=CLASS), "30 names", **PREVIEW),
    post("rosters:import", TEACHER, workbook, "30 names as xlsx", **PREVIEW),
    post("rosters:confirm", TEACHER, partial(previewed, count=CLASS), "30 names", to="groups:slips", slow=BATCH),
    # The two together may take 3 s.
    post("rosters:import", TEACHER, partial(pasted, count=1000), "1,000 names", **PREVIEW, at_most=1500),
    post(
        "rosters:confirm",
        TEACHER,
        partial(previewed, count=1000),
        "1,000 names",
        to="groups:slips",
        slow=BATCH,
        at_most=1500,
        rounds=1,
    ),
    post("groups:reissue", TEACHER, another_class, to="groups:slips"),
    get("groups:slips", TEACHER, partial(slips, count=CLASS), shows="Kind29"),
    get("groups:slip", TEACHER, partial(slips, count=1), shows="<svg"),
    post("groups:projector", TEACHER, another_class, to="groups:projector"),
    get("groups:projector", TEACHER, join_code, shows="<svg"),
    get("groups:projector", TEACHER, join_code, "its poll", htmx=True, shows='id="size"'),
    post("groups:close", TEACHER, join_code, to="groups:students"),
    get("groups:code", VISITOR),
    get("groups:code", VISITOR, join_code, "with a code", to="groups:join"),
    get("groups:join", VISITOR, join_code),
    post("groups:join", VISITOR, partial(join_code, **NEW_ACCOUNT), "a new account", to="accounts:welcome", slow=HASH),
    post("groups:join", STUDENT, partial(join_code, as_myself="1"), "with an account", to="lessons:start"),
]
