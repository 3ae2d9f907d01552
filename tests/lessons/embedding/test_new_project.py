"""Does what docs/embedding.md says, in a new Django project, against the installed wheel."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

CHECKOUT = Path(__file__).parents[3]
PAGE = (CHECKOUT / "docs/embedding.md").read_text(encoding="utf-8")
MEMBER = """
import uuid
from django.contrib.auth.models import AbstractUser
from django.db import models

class Member(AbstractUser):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
"""


def append(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a", encoding="utf-8") as stream:
        stream.write(f"\n{text}")


def test_a_new_project_with_its_own_users_gets_lessons_by_following_the_page(tmp_path):
    installed, site = tmp_path / "installed", tmp_path / "site"
    # Installing a wheel of pure Python without its dependencies is unpacking it.
    shutil.unpack_archive(next(WheelBuilder(str(CHECKOUT)).build(directory=str(tmp_path))), installed, "zip")
    site.mkdir()
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("DJANGO", "PYTHON"))}
    # Folders in PYTHONPATH have their .pth files ignored, one of which leads to the checkout.
    environment["PYTHONPATH"] = os.pathsep.join([str(installed), sysconfig.get_path("purelib")])
    python = Path(sys.executable).resolve()

    def run(*arguments):
        result = subprocess.run([python, *arguments], cwd=site, env=environment, capture_output=True, check=False)
        assert result.returncode == 0, result.stderr.decode()
        assert b"lessons.W" not in result.stderr

    run("-m", "django", "startproject", "school", ".")
    append(site / "members/models.py", MEMBER)
    append(site / "school/settings.py", 'INSTALLED_APPS += ["members"]\nAUTH_USER_MODEL = "members.Member"')
    run("manage.py", "makemigrations", "members")

    commands, target = [], ""
    for named, language, code in re.findall(r"(?ms)`([\w/]+\.(?:py|html))`|^```(\w+)\n(.*?)^```", PAGE):
        if named:
            target = named if "/" in named else f"school/{named}"
        elif language == "console":
            commands += code.splitlines()
        else:
            append(site / target, code)
    for command in commands:
        run(*command.split()[1:])

    shutil.copy(Path(__file__).with_name("visit.py"), site)
    run("manage.py", "shell", "-c", f"import sys, visit; assert {str(CHECKOUT)!r} not in sys.path; visit.visit()")
