import subprocess
import sys
from importlib.metadata import version

from tests.lernblatt.operations.installation import Installation


def test_help_explains_the_products_own_commands(tmp_path):
    shown = Installation(tmp_path).run("--help").stdout

    explained = {line.split()[0] for line in shown.splitlines() if line.startswith("  ") and line.endswith(".")}
    assert explained >= {"serve", "run", "grade", "checklessons", "roster", "backup", "restore", "resetpassword"}
    assert "flush" not in shown


def test_the_version_is_lernblatts_not_djangos(tmp_path):
    assert Installation(tmp_path).run("--version").stdout == f"Lernblatt {version('lernblatt')}\n"


def test_a_reader_that_stops_early_causes_no_traceback(tmp_path):
    command, pipe = [sys.executable, "-m", "lernblatt", "--version"], subprocess.PIPE
    with subprocess.Popen(command, env=Installation(tmp_path).variables, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()

        assert process.stderr.read() == b""
