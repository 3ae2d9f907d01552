import os
import runpy
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "scripts" / "environment.py"


def test_a_checkout_with_an_umlaut_in_its_path_is_found_whatever_the_systems_encoding(tmp_path):
    checkout = tmp_path / "Meine Prüfung"
    packages = checkout / ".venv" / "site-packages"
    packages.mkdir(parents=True)
    (checkout / "greeting.py").write_text("print('found')")
    paths = packages / "_lernblatt.pth"
    paths.write_text(str(checkout), encoding="utf-8")

    runpy.run_path(str(SCRIPT))["make_paths_relative"](paths)

    command = [sys.executable, "-S", "-c", "import site, sys; site.addsitedir(sys.argv[1]); import greeting", packages]
    assert subprocess.check_output(command, env=os.environ | {"LC_ALL": "C"}, text=True) == "found\n"
