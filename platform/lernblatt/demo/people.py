"""The demo's accounts and groups. Everybody here is invented."""

from django.contrib.auth.hashers import make_password
from django.utils.crypto import salted_hmac

from lernblatt.accounts.models import User
from lernblatt.classroom.groups.enrolment import NewStudent, create_students
from lernblatt.classroom.groups.models import Group

TEACHER_LOGIN = "lehrkraft"
STUDENT_LOGIN = "lernende"

CLASS_LIST = """
Amira Haddad, Jonas Brückner, Zeynep Yıldırım, Mateusz Wiśniewski, Linh Nguyễn, Oleksandr Kovalenko, Sofia Papadaki,
Emre Özdemir, Hannah Vogt, Chidi Okafor, Marta Jiménez, Finn O'Brien, Priya Raman, Luka Petrović, Noor van Dijk,
Giulia D'Angelo, Arash Karimi, Ida Sørensen, Ben Weiß, Yuna Park, Selam Tesfaye, Ioana Mureșan, Paul Schulze-Lind
"""


def password_of(login: str) -> str:
    """The same at every start, and different on every installation."""
    return salted_hmac("lernblatt.demo", login).hexdigest()[:12]


def create_teacher() -> User:
    # As on any site, the first teacher administers it.
    return User.objects.create(
        username=TEACHER_LOGIN,
        given_name="Lena",
        family_name="Erfunden",
        role=User.Role.ADMINISTRATOR,
        password=make_password(password_of(TEACHER_LOGIN)),
    )


def create_class(group: Group) -> list[int]:
    """Returns the ids of those who get invented work. The visitor's own student is left to start afresh."""
    names = [name.strip().split(" ", 1) for name in CLASS_LIST.split(",")]
    people = [
        NewStudent(given, family, f"erfunden{number:02}", f"00{4700 + number}")
        for number, (given, family) in enumerate([["Luca", "Erfunden"], *names], 1)
    ]
    visitor, *classmates = create_students(group, people)
    visitor.username, visitor.password = STUDENT_LOGIN, make_password(password_of(STUDENT_LOGIN))
    visitor.save(update_fields=["username", "password"])
    # They have worked, so the class list must not say that they are still to log in.
    ids = [student.pk for student in classmates]
    User.objects.filter(pk__in=ids).update(last_login=group.created_at)
    return ids
