from django.db import transaction
from django.utils.translation import gettext_noop

from lernblatt.accounts.log import log
from lernblatt.accounts.models import User


@transaction.atomic
def set_administrator(teacher: User, administers: bool, *, by: User) -> None:
    teacher.role = User.Role.ADMINISTRATOR if administers else User.Role.TEACHER
    teacher.save(update_fields=["role"])
    action = gettext_noop("Gave administration rights") if administers else gettext_noop("Took administration rights")
    log(action, by=by, subject=teacher)
