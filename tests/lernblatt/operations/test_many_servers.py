"""Two nodes on one PostgreSQL, behind nginx with the configuration that the manual shows."""

import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest
from requests.exceptions import ChunkedEncodingError

from tests.lernblatt.operations.installation import Installation, Visitor, wait_until
from tests.postgresql import find_pg_ctl, free_port, private_postgresql

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CONFIGURATION = Path(__file__).parents[3] / "docs/server/nginx.conf"
STUDENTS, ANSWERS = 4, 12
FILL = f"""
from lessons.catalog.models import Course
from lessons.catalog.revisions import add_revision
from tests.factories import StudentFactory
from tests.small_lesson import SMALL_LESSON

lesson = Course.objects.get(slug="wiederholen").lessons.create(slug="probe")
add_revision(lesson, "---\\ntitle: Probe\\n---\\n" + SMALL_LESSON, {{}})
for number in range({STUDENTS}):
    StudentFactory(username=f"kind{{number}}", password="drei kleine worte")
"""
FINISHED_SINCE = "SELECT FROM django_tasks_database_dbtaskresult WHERE status = 'SUCCESSFUL' AND finished_at > %s"

pytestmark = pytest.mark.skipif(not (NGINX and find_pg_ctl()), reason="needs nginx and PostgreSQL")


@contextmanager
def nginx(folder, port, nodes):
    make_certificate = "openssl req -x509 -nodes -newkey rsa:2048 -keyout privkey.pem -out fullchain.pem -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*make_certificate.split(), *names], cwd=folder, check=True, capture_output=True)
    site = CONFIGURATION.read_text()
    for shown, here in {
        "/etc/letsencrypt/live/lernblatt.example.org": folder,
        "/var/log/nginx": folder,
        "listen 80": f"listen 127.0.0.1:{free_port()}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "server 127.0.0.1:8000;": "".join(f"server 127.0.0.1:{node.port};" for node in nodes),
    }.items():
        site = site.replace(shown, str(here))
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "fastcgi", "proxy", "scgi", "uwsgi"))
    (folder / "nginx.conf").write_text(f"daemon off; pid pid; events {{}} http {{ {scratch}\n{site} }}")
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            wait_until((folder / "pid").exists, seconds=30)
            yield str(folder / "fullchain.pem")
        finally:
            process.terminate()


def hand_in(student, number):
    """Sends an answer as the page does."""
    form = {"a.elefant/beine": str(100 + number), "request": f"r{number}", "writer": "tab", "sequence": number + 1}
    return student.post("/lessons/probe/blocks/tiere/check/", data=form, headers={"HX-Request": "true"})


def is_confirmed(student, number):
    try:
        return hand_in(student, number).status_code == 200
    except ChunkedEncodingError:
        # The node died between the headers and the body, where nginx can no longer turn to another.
        return False


def test_a_class_works_on_over_https_while_a_node_is_killed(tmp_path):
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    with private_postgresql() as address, psycopg.connect(address, autocommit=True) as control:
        control.execute("CREATE DATABASE site")
        shared = {"DATABASE_URL": address.removesuffix("postgres") + "site", "LERNBLATT_URL": url}
        one, two = (Installation(tmp_path / name, **shared) for name in ("one", "two"))
        with one.serving(), two.serving(), nginx(tmp_path, port, [one, two]) as certificate:
            assert url in one.wait_for_greeting()
            assert url in two.wait_for_greeting()
            assert one.run("shell", "-c", FILL).stderr == ""
            students = [Visitor(url, certificate) for _ in range(STUDENTS)]

            def work(index):
                students[index].log_in(f"kind{index}", "drei kleine worte")
                for number in range(ANSWERS):
                    if (index, number) == (0, ANSWERS // 2):
                        for process in one.processes():
                            process.kill()
                    # An answer that was under way on the dead node is sent again under the same id.
                    assert any(is_confirmed(students[index], number) for _ in range(3))

            with ThreadPoolExecutor(STUDENTS) as pool:
                list(pool.map(work, range(STUDENTS)))

            with psycopg.connect(shared["DATABASE_URL"]) as database:
                counts = database.execute("SELECT count(*) FROM lessons_attempt GROUP BY work_id, answer").fetchall()
            assert counts == [(1,)] * STUDENTS * ANSWERS
            assert "läuft ein Server" in one.run("restore", __file__).stderr
            student = students[0]
            assert all(cookie.secure for cookie in student.cookies)
            assert "max-age" in student.get("/slip/?code=geheimer-code").headers["Strict-Transport-Security"]
            assert student.get("/", headers={"Host": "other.example.org"}).status_code == 400

            control.execute("ALTER DATABASE site ALLOW_CONNECTIONS false")
            control.execute("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = 'site'")
            assert hand_in(student, ANSWERS).status_code == 503
            assert student.get("/slip/?code=geheimer-code").status_code == 503
            assert Visitor(url, certificate).get("/healthz").json()["database"] == "failing"
            wait_until(lambda: "The job worker starts again" in two.output())

            (back,) = control.execute("SELECT now()").fetchone()
            control.execute("ALTER DATABASE site ALLOW_CONNECTIONS true")
            assert hand_in(student, ANSWERS).status_code == 200
            with psycopg.connect(shared["DATABASE_URL"], autocommit=True) as database:
                wait_until(lambda: database.execute(FINISHED_SINCE, [back]).fetchall())

    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "Die Datenbank site ist nicht nutzbar" in logs
    assert "503 GET /slip/" in logs
    assert "geheimer-code" not in logs
    assert "drei kleine worte" not in logs
