import re
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.lernblatt.operations.installation import Installation, Visitor, have_ended, wait_until
from tests.postgresql import free_port


def query(installation, statement):
    with closing(sqlite3.connect(installation.folder / "lernblatt.sqlite3", timeout=20)) as database, database:
        return database.execute(statement).fetchall()


def refusal(installation, *arguments):
    done = installation.run("serve", "--port", installation.port, *arguments)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line


def is_listening(installation):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", installation.port)) == 0


def test_a_new_site_serves_runs_its_jobs_and_stops_cleanly(tmp_path):
    site = Installation(tmp_path / "data")
    course = tmp_path / "kurs"
    course.mkdir()
    (course / "course.md").write_text("---\ntitle: Kurs\nlessons: [eigene]\n---\n")
    (course / "eigene.md").write_text("---\ntitle: Eigene Lektion\npublic: true\n---\nAus dem Ordner.\n")
    with site.serving("--watch", course):
        link = re.search(rf"{site.url}(/invitation/\?\S+)", site.wait_for_greeting())[1]
        visitor = Visitor(site.url)
        assert 'name="password"' in visitor.get(link).text

        page = visitor.get("/lessons/cloud-fehler/")
        style = visitor.get(re.search(r'"(/static/\w{12}/[^"]+\.css)"', page.text)[1])
        assert page.headers["Content-Encoding"] == style.headers["Content-Encoding"] == "gzip"
        assert "immutable" in style.headers["Cache-Control"]
        wait_until(lambda: visitor.get("/healthz").json() == {"database": "ok", "sandbox": "ok"})
        wait_until(lambda: "Aus dem Ordner." in visitor.get("/lessons/eigene/").text, seconds=60)
        assert (site.folder / "secret").stat().st_mode & 0o077 == 0
        assert f"Port {site.port} ist belegt" in refusal(site)
        assert "läuft ein Server" in site.run("restore", __file__).stderr

        jobs = "SELECT id FROM django_tasks_database_dbtaskresult WHERE status = 'SUCCESSFUL'"
        wait_until(lambda: query(site, jobs))

        processes = site.processes()
        with socket.create_connection(("127.0.0.1", site.port)) as slow, slow.makefile("rb") as reply:
            token, body = visitor.cookies["csrftoken"], b"username=niemand&password=geheimes-wort"
            slow.sendall(
                f"POST /login/ HTTP/1.1\r\nHost: localhost\r\nCookie: csrftoken={token}\r\nX-CSRFToken: {token}\r\n"
                f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}\r\n"
                "Expect: 100-continue\r\n\r\n".encode()
            )
            assert b"100 Continue" in reply.readline()
            site.server.terminate()
            wait_until(lambda: not is_listening(site))
            slow.sendall(body)
            assert b"200 OK" in reply.read()
        assert site.server.wait(60) == 0
        wait_until(lambda: have_ended(processes), seconds=30)
        assert "geheimes-wort" not in site.output()

    query(site, "INSERT INTO django_migrations (app, name, applied) VALUES ('lessons', '9999_later', '2030-01-01')")
    assert "neueren Version" in refusal(site)


def test_the_demo_keeps_away_from_real_data_and_leaves_no_process_when_killed(tmp_path):
    site = Installation(tmp_path / "data", DATABASE_URL=f"postgres://127.0.0.1:{free_port()}/real")
    with site.serving("--demo"):
        login, password = re.search(r"Anmeldename (\S+), Passwort (.+)", site.wait_for_greeting()).groups()
        visitor = Visitor(site.url)
        visitor.log_in(login, password)
        assert visitor.get("/account/").url.endswith("/account/")
        assert [path.name for path in site.folder.iterdir()] == ["demo"]

        wait_until(lambda: visitor.get("/healthz").ok)
        processes = site.processes()
        site.server.kill()
        wait_until(lambda: have_ended(processes), seconds=60)


def test_stopping_during_the_first_build_ends_it_although_jobs_wait_for_the_sandbox(tmp_path):
    site = Installation(tmp_path / "data", XDG_CACHE_HOME=str(tmp_path / "cache"))
    with site.serving("--demo"):
        wait_until(lambda: "Schritt 1 von 2" in site.output())
        processes = site.processes()

        site.server.terminate()

        assert site.server.wait(60) == 0
        wait_until(lambda: have_ended(processes), seconds=30)
        assert [path.suffix for path in (tmp_path / "cache" / "lernblatt").iterdir()] == [".lock"]


def test_an_unreachable_database_is_named_in_one_line_without_its_password(tmp_path):
    site = Installation(tmp_path / "data", DATABASE_URL=f"postgres://schule:geheim@127.0.0.1:{free_port()}/kurse")

    line = refusal(site)

    assert "Die Datenbank kurse ist nicht nutzbar" in line
    assert "geheim" not in line


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "postgres://schule:ge#heim@127.0.0.1/kurse"),
        ("LERNBLATT_TIME_ZONE", "Berlin"),
        ("LERNBLATT_WORKERS", "0"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named_in_one_german_line(tmp_path, name, value):
    line = refusal(Installation(tmp_path / "data", **{name: value}))

    assert line.startswith(f"{name} muss")
    assert "heim" not in line


def test_an_unwritable_data_folder_is_named_in_one_line(tmp_path):
    (tmp_path / "file").touch()

    assert f"{tmp_path}/file/data ist nicht beschreibbar" in refusal(Installation(tmp_path / "file/data"))
