import io

import pytest
from django.core.management import CommandError, call_command


@pytest.fixture
def run_file(tmp_path, monkeypatch):
    def run_file(code, typed="", encoding="utf-8"):
        (tmp_path / "cell.py").write_bytes(code.encode(encoding))
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        call_command("run", tmp_path / "cell.py")

    return run_file


def test_a_file_saved_on_windows_runs_with_its_input_and_the_courses_replies(run_file, capsys):
    code = "import boto3\r\nprint('Tschüss')\r\n"
    code += "print(boto3.client('s3').head_object(Bucket=input('? '), Key=input())['ContentLength'])"

    run_file(code, typed="kurs\r\nhallo.txt\r\n", encoding="utf-8-sig")

    assert capsys.readouterr() == ("Tschüss\n? kurs\nhallo.txt\n11\n", "")


def test_an_error_goes_to_stderr_and_exits_with_1(run_file, capsys):
    with pytest.raises(SystemExit, match="1"):
        run_file("print(1)\ninput()")

    out, err = capsys.readouterr()
    assert out == "1\n"
    assert "line 2" in err
    assert "EOFError" in err


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"missing\.py"):
        call_command("run", tmp_path / "missing.py")
