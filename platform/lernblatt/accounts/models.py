from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models


class User(AbstractBaseUser):
    class Role(models.TextChoices):
        STUDENT = "student"
        TEACHER = "teacher"
        ADMINISTRATOR = "administrator"

    username = models.CharField(max_length=150, unique=True)
    given_name = models.CharField(max_length=150)
    family_name = models.CharField(max_length=150)
    role = models.CharField(max_length=20, choices=Role, default=Role.STUDENT)

    USERNAME_FIELD = "username"
    objects = BaseUserManager()

    def __str__(self) -> str:
        return f"{self.given_name} {self.family_name}"

    @property
    def is_teacher(self) -> bool:
        return self.role != self.Role.STUDENT
