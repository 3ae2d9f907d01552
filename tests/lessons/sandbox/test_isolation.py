import socket

import pytest

from lessons import sandbox
from lessons.sandbox import Status
from lessons.sandbox.jobs import MAX_OUTPUT


def test_code_cannot_read_or_write_the_servers_files(cell, tmp_path):
    secret, new = tmp_path / "secret", tmp_path / "new"
    secret.write_text("hidden")

    # os.open goes past the friendly refusal of open().
    reading = cell(f"import os; print(os.read(os.open({str(secret)!r}, os.O_RDONLY), 99))")
    writing = cell(f"import os; os.open({str(new)!r}, os.O_CREAT | os.O_WRONLY)")

    assert reading.error.type == writing.error.type == "FileNotFoundError"
    assert not new.exists()


def test_code_cannot_see_the_servers_environment(cell, monkeypatch):
    monkeypatch.setenv("SERVER_SECRET", "hidden")
    sandbox.stop()

    assert cell("import os, posix; print(dict(os.environ), posix.environ.get(b'SERVER_SECRET'))").stdout == "{} None\n"


def test_code_cannot_reach_a_server_on_this_machine(cell):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)

        result = cell(f"import _socket; _socket.socket().connect({server.getsockname()!r})")

        assert result.error.type == "PermissionError"
        with pytest.raises(BlockingIOError):
            server.accept()


def test_nothing_of_an_earlier_run_is_left(cell):
    assert cell("import builtins, json; builtins.left = json.left = left = 1; json.dumps = None").ok

    assert (
        cell("import builtins, json; print(hasattr(builtins, 'left'), json.dumps(hasattr(json, 'left')))").stdout
        == "False false\n"
    )


def test_the_output_limit_does_not_depend_on_the_guest(cell):
    result = cell("from _guest import console; console.limit = 10 ** 9; print('x' * 10 ** 6)")

    assert len(result.stdout) == MAX_OUTPUT


@pytest.mark.parametrize(
    "message",
    [
        "'no JSON'",
        "'[' * 100_000",
        """'["ask", 1, []]'""",
        """'["events", null, [["stdout", 1]]]'""",
        """'["events", null, [["step", ["1", [], 0]]]]'""",
        """'["events", null, [["chart", ["line", "", "", "", [1.0], [["", [NaN]]]]]]]'""",
    ],
)
def test_a_message_of_the_wrong_shape_only_ends_that_run(cell, message):
    result = cell(f"import wit_world; wit_world.ask({message}); print('went on')")

    assert (result.status, result.output, result.steps, result.charts) == (Status.ERROR, [], [], [])
