import re

import pytest
from django.core.management import CommandError, call_command

from tests.factories import AdministratorFactory
from tests.lernblatt.accounts.ways_in import use_slip


def test_a_locked_out_administrator_gets_back_in(administrator, capsys):
    call_command("resetpassword")

    printed = capsys.readouterr().out
    assert f"Das Passwort von {administrator.username} gilt nicht mehr" in printed
    assert use_slip(re.search(r"\w{4}-\w{4}-\w{4}", printed)[0]) == administrator
    assert administrator.log_entries.count() == 1


@pytest.mark.parametrize("arguments", [[], ["vergessen"]])
def test_one_who_forgot_the_login_name_too_is_shown_the_administrators(administrator, arguments):
    AdministratorFactory()

    with pytest.raises(CommandError, match=administrator.username):
        call_command("resetpassword", *arguments)
