"""A learning platform on loopback: registering it, launches from it, and what its teachers see."""

from functools import partial
from urllib.parse import parse_qsl, urlsplit

from django.core import signing

from benchmarks.client import Reply, encode
from benchmarks.in_process import InProcess
from benchmarks.invented.filling import CLASS, FIRST
from benchmarks.school import School
from benchmarks.steps.step import ADMINISTRATOR, VISITOR, Ask, get, post
from lernblatt.lti.models import Platform
from lernblatt.lti.protocol.registration import issue_registration_link

INSTRUCTOR = "instructor"
OWN_WINDOW = {"Sec-Fetch-Dest": "document"}
OTHER_PLATFORM = {
    "name": "Zweites Moodle",
    "issuer": "https://moodle.invalid",
    "client_id": "1",
    "deployments": "1",
    **{f"{name}_url": f"https://moodle.invalid/{name}" for name in ("key_set", "token", "login")},
}


def login(school: School) -> Ask:
    asked = {"iss": school.platform.url, "client_id": "lernblatt", "login_hint": "x"}
    return Ask(asked, query=asked, headers=OWN_WINDOW)


def proof_for(school: School, login: Reply, subject: str) -> Ask:
    asked = dict(parse_qsl(urlsplit(login.headers["Location"]).query))
    claims = school.platform.claims(subject, choice=school.link.choice, given_name="Kind", family_name=subject)
    cookie = login.headers["Set-Cookie"].partition(";")[0]
    return Ask(school.platform.proof(asked, claims), headers={"Cookie": cookie, **OWN_WINDOW})


def launch(school: School, subject: str) -> Ask:
    return proof_for(school, InProcess().send(encode("/lti/login/", "", login(school).form, OWN_WINDOW)), subject)


def choice(school: School) -> Ask:
    context, asked = school.link.context, {"deep_link_return_url": f"{school.platform.url}/back"}
    ticket = signing.dumps(asked, salt=f"lti choosing {context.pk}")
    return Ask({"lessons": FIRST, "graded": True}, query={"ticket": ticket}, group_id=context.group_id)


def activity(school: School) -> Ask:
    return Ask(assignment_id=school.link.assignment_id)


def member_list(school: School) -> Ask:
    learners = [{"user_id": f"s{number}", "roles": ["Learner"]} for number in range(CLASS)]
    school.platform.people = [{"user_id": "tina", "roles": ["Instructor"]}, *learners]
    school.link.context.members_url = f"{school.platform.url}/members"
    school.link.context.save(update_fields=["members_url"])
    return activity(school)


def other_platform(school: School) -> Ask:
    return Ask(OTHER_PLATFORM | {"name": "Neu"}, platform_id=Platform.objects.create(**OTHER_PLATFORM).pk)


def registration(school: School) -> Ask:
    # The platform is registered already, so it comes under a second name.
    school.platform.configuration["issuer"] = f"{school.platform.url}/second"
    query = {"openid_configuration": f"{school.platform.url}/openid", "registration_token": "once"}
    return Ask(query=query, secret=issue_registration_link())


STEPS = [
    get("lti:jwks", VISITOR),
    get("lti:login", VISITOR, login, status=302),
    post("lti:login", VISITOR, login, status=302),
    post("lti:launch", VISITOR, partial(launch, subject="s1"), to="lessons:lesson"),
    post("lti:launch", VISITOR, partial(launch, subject="neu"), "a new account", to="lessons:lesson"),
    get("lti:choose", INSTRUCTOR, choice),
    post("lti:choose", INSTRUCTOR, choice, shows='name="JWT"', only_reads=True),
    post("lti:retry", INSTRUCTOR, activity, to="lti:link"),
    post("lti:members", INSTRUCTOR, member_list, to="lti:link"),
    get("lti:link", INSTRUCTOR, activity),
    get("lti:platforms", ADMINISTRATOR),
    post("lti:invite", ADMINISTRATOR, shows="/lti/register/"),
    get("lti:register", VISITOR, registration),
    get("lti:new", ADMINISTRATOR),
    post("lti:new", ADMINISTRATOR, Ask(OTHER_PLATFORM), to="lti:platforms"),
    get("lti:edit", ADMINISTRATOR, other_platform),
    post("lti:edit", ADMINISTRATOR, other_platform, to="lti:platforms"),
    post("lti:remove", ADMINISTRATOR, other_platform, to="lti:platforms"),
]
