import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.lernblatt.operations.installation import Installation


def test_help_explains_the_products_own_commands(tmp_path):
    shown = Installation(tmp_path).run("--help").stdout

    explained = {line.split()[0] for line in shown.splitlines() if line.startswith("  ") and line.endswith(".")}
    assert explained >= {"serve", "run", "grade", "checklessons", "roster", "backup", "restore", "resetpassword"}
    assert "flush" not in shown


def test_the_version_is_lernblatts_not_djangos(tmp_path):
    assert Installation(tmp_path).run("--version").stdout == f"Lernblatt {version('lernblatt')}\n"


def test_both_outputs_are_utf_8_where_the_system_uses_another_encoding(tmp_path):
    people = tmp_path / "klasse.csv"
    people.write_text("Vorname;Name;Rolle\nŞule;Öztürk;\nŁucja;Król;Lehrkraft", encoding="utf-8")

    done = Installation(tmp_path, PYTHONIOENCODING="cp1252").run("roster", people)

    assert done.stdout == "Şule\tÖztürk\n"
    assert "Król, Łucja" in done.stderr


def test_a_reader_that_stops_early_causes_no_traceback(tmp_path):
    command, pipe = [sys.executable, "-m", "lernblatt", "--version"], subprocess.PIPE
    with subprocess.Popen(command, env=Installation(tmp_path).variables, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()

        assert process.stderr.read() == b""


@pytest.mark.parametrize(("command", "content"), [("roster", "Null, Jana"), ("run", "print('Jana')")])
def test_a_short_command_loads_neither_the_lesson_compiler_nor_the_pages(tmp_path, command, content):
    (tmp_path / "input").write_text(content)

    done = Installation(tmp_path, PYTHONPROFILEIMPORTTIME="1").run(command, tmp_path / "input")

    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "Jana" in done.stdout
    assert loaded & {"django.db", "pydantic", "markdown_it", "lessons.pages"} == {"django.db"}


@pytest.mark.parametrize("command", ["resetpassword", "backup"])
def test_a_command_on_the_wrong_data_folder_says_how_to_name_the_right_one(tmp_path, command):
    done = Installation(tmp_path / "data").run(command, tmp_path / "name")

    [line] = done.stderr.splitlines()
    assert (done.returncode, "LERNBLATT_DATA" in line) == (1, True)
