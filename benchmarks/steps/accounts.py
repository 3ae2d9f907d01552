"""Ways in and out, and the administrator's pages."""

from urllib.parse import parse_qsl, urlsplit

from benchmarks.invented.filling import session_of
from benchmarks.school import School
from benchmarks.sites import PASSWORD
from benchmarks.steps.step import ADMINISTRATOR, HASH, STUDENT, TEACHER, VISITOR, Ask, get, post
from lernblatt.accounts.invitations import invite_teacher
from lernblatt.accounts.models import User
from lernblatt.accounts.slips import issue_slips, slips_on_sheet
from tests.factories import TeacherFactory

NEW_PASSWORD = {"password": "vier blaue Gänse", "repeated": "vier blaue Gänse"}
NEW_ACCOUNT = {"given_name": "Kim", "family_name": "Berg", **NEW_PASSWORD}


def login(school: School) -> Ask:
    return Ask({"username": school.students[2].username, "password": PASSWORD})


def logged_in(school: School) -> Ask:
    student = school.spare_student(school.students[0].password)
    return Ask({"current": PASSWORD, **NEW_PASSWORD}, session=session_of(student))


def slip(school: School) -> Ask:
    student = school.spare_student()
    [printed] = slips_on_sheet(issue_slips([student]), User.objects.filter(pk=student.pk))
    return Ask(NEW_PASSWORD, query={"code": printed.code})


def invitation(school: School) -> Ask:
    query = urlsplit(invite_teacher(by=school.administrator)).query
    return Ask({"username": "kim.berg", **NEW_ACCOUNT}, query=dict(parse_qsl(query)))


def promotion(school: School) -> Ask:
    return Ask({"administers": "1"}, user_id=TeacherFactory(username="neu").pk)


def open_invitation(school: School) -> Ask:
    invite_teacher(by=school.administrator)
    return Ask()


STEPS = [
    get("accounts:login", VISITOR),
    post("accounts:login", VISITOR, login, to="lessons:start", slow=HASH),
    post("accounts:logout", STUDENT, logged_in, to="accounts:login"),
    get("accounts:slip", VISITOR, slip),
    post("accounts:slip", VISITOR, slip, to="accounts:welcome", slow=HASH),
    get("accounts:invitation", VISITOR, invitation),
    post("accounts:invitation", VISITOR, invitation, to="accounts:welcome", slow=HASH),
    get("accounts:welcome", STUDENT),
    get("accounts:account", TEACHER),
    post("accounts:account", STUDENT, logged_in, to="accounts:account", slow=HASH),
    get("accounts:teachers", ADMINISTRATOR),
    post("accounts:invite", ADMINISTRATOR, shows="token="),
    post("accounts:withdraw-invitations", ADMINISTRATOR, open_invitation, to="accounts:teachers"),
    post("accounts:role", ADMINISTRATOR, promotion, to="accounts:teachers"),
    get("groups:accounts", ADMINISTRATOR),
    get("groups:accounts", ADMINISTRATOR, Ask(query={"name": "Kind1"}), "a search", shows="Kind1"),
]
