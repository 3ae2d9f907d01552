from lernblatt.settings.apps import *  # noqa: F403
from lernblatt.settings.logins import *  # noqa: F403
from lernblatt.settings.server import *  # noqa: F403
