import factory

from lernblatt.accounts.models import User


class StudentFactory(factory.django.DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence(lambda n: f"konto{n}")
    given_name = factory.Sequence(lambda n: f"Vorname{n}")
    family_name = factory.Sequence(lambda n: f"Nachname{n}")


class TeacherFactory(StudentFactory):
    role = User.Role.TEACHER


class AdministratorFactory(StudentFactory):
    role = User.Role.ADMINISTRATOR
