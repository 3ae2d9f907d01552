from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse
from django.utils.translation import gettext as _

from lernblatt.accounts.logins import reset_password
from lernblatt.accounts.models import User
from lernblatt.accounts.slips import slips_on_sheet


class Command(BaseCommand):
    help = "Lets a locked-out administrator back in: voids the password and prints a one-time code."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("login_name", nargs="?", help="may be left out if the site has one administrator")

    def handle(self, *args: Any, login_name: str | None, **options: Any) -> None:
        user = self.find_account(login_name)
        if hasattr(user, "identity"):
            raise CommandError(_("This account logs in through its learning platform, and has no password here."))
        [slip] = slips_on_sheet(reset_password(user, by=None), User.objects.filter(pk=user.pk))
        voided = _("The password of %(name)s is void. Choose a new one with this one-time code:")
        self.stdout.write(voided % {"name": user.username})
        self.stdout.write(f"\n    {slip.code}\n\n")
        path = reverse("accounts:slip", query={"code": slip.code})
        self.stdout.write(_("Choose “Enter a code” on your site, or open %(path)s there.") % {"path": path})

    def find_account(self, login_name: str | None) -> User:
        administrators = list(User.objects.filter(role=User.Role.ADMINISTRATOR))
        if not administrators:
            raise CommandError(_("This site has no administrator yet. `lernblatt serve` prints a link for one."))
        names = ", ".join(user.username for user in administrators)
        if login_name is None:
            if len(administrators) > 1:
                raise CommandError(_("Name one of the administrators: %(names)s") % {"names": names})
            return administrators[0]
        try:
            return User.objects.get_by_natural_key(login_name)
        except User.DoesNotExist:
            unknown = _("No account is called “%(name)s”. The administrators are: %(names)s")
            raise CommandError(unknown % {"name": login_name, "names": names}) from None
