import json
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", [name for name, people in EXPECTED.items() if isinstance(people, list)])
def test_each_systems_export_gives_its_students_without_a_database(name, capsys):
    call_command("roster", SAMPLES / name)

    assert [line.split("\t") for line in capsys.readouterr().out.splitlines()] == EXPECTED[name]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("eingefuegt-ohne-trennung.txt", "which words are the given name"),
        ("excel-zeichen-verloren.csv", "Letters were lost.*line 3–5"),
        ("missing.csv", "missing.csv: "),
    ],
)
def test_a_refusal_names_its_cause_and_prints_nobody(name, cause, capsys):
    with pytest.raises(CommandError, match=cause):
        call_command("roster", SAMPLES / name)

    assert capsys.readouterr().out == ""


def test_skipped_rows_are_reported_with_line_and_reason(capsys):
    call_command("roster", SAMPLES / "ilias-mitglieder.csv")

    assert ":8: Skipped “Zöllner, Timo”: On the waiting list" in capsys.readouterr().err
