import factory
from django.contrib.auth.hashers import make_password

from lernblatt.accounts.models import User
from lernblatt.classroom.groups.models import Group, Membership, Origin


class StudentFactory(factory.django.DjangoModelFactory):
    """Has no password unless given one: `StudentFactory(password="…")`."""

    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"konto{n}")
    given_name = factory.Sequence(lambda n: f"Vorname{n}")
    family_name = factory.Sequence(lambda n: f"Nachname{n}")
    password = factory.Transformer(None, transform=make_password)


class TeacherFactory(StudentFactory):
    role = User.Role.TEACHER


class AdministratorFactory(StudentFactory):
    role = User.Role.ADMINISTRATOR


class GroupFactory(factory.django.DjangoModelFactory):
    """`GroupFactory(teachers=[…], students=[…])`. A student's first group counts as having created the account."""

    class Meta:
        model = Group
        skip_postgeneration_save = True

    name = factory.Sequence(lambda n: f"Gruppe {n}")

    @factory.post_generation
    def teachers(group, _create, teachers):
        group.teachers.set(teachers or [])

    @factory.post_generation
    def students(group, _create, students):
        for student in students or []:
            MembershipFactory(group=group, student=student)
            Origin.objects.get_or_create(student=student, defaults={"group": group})


class MembershipFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = Membership

    group = factory.SubFactory(GroupFactory)
    student = factory.SubFactory(StudentFactory)
