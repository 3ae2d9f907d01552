from django.core.management import get_commands

from benchmarks.commands import COMMANDS


def test_every_command_is_timed():
    own = {name for name, app in get_commands().items() if app.startswith(("lernblatt", "lessons"))}

    # The starts time `serve`.
    assert {"serve", *(line.split()[0] for line in COMMANDS.values())} == own
