"""Starts and commands, each as a whole process."""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from itertools import count
from pathlib import Path

import psutil

from benchmarks.client import Client
from benchmarks.figures import Figure, medians, timed
from benchmarks.sites import LESSON, WORKERS, Site, answers
from tests.lernblatt.operations.installation import Installation, wait_until


def starts(folder: Path) -> Iterator[Figure]:
    """With an empty cache folder, so that the sandbox is built."""
    installation = Installation(folder / "first", LERNBLATT_WORKERS=WORKERS, XDG_CACHE_HOME=str(folder / "cache"))

    def seconds_until(*paths: str) -> list[float]:
        start, seconds = time.monotonic(), []
        with installation.serving("--demo"):
            for path in paths:
                wait_until(partial(answers, Client(installation.port), path))
                seconds.append(time.monotonic() - start)
        return seconds

    readable, built = seconds_until(LESSON, "/healthz")
    yield Figure("First start with the demo, until lesson 1 is readable", readable, "s", at_most=5)
    yield Figure("First start with the demo, until cells run", built, "s", at_most=30)
    yield Figure(
        "A later start, until lesson 1 is readable", max(seconds_until(LESSON)[0] for _ in range(3)), "s", at_most=2
    )


def commands(folder: Path) -> Iterator[Figure]:
    """On the demo site that `starts` made."""
    installation = Installation(folder / "first", LERNBLATT_DEMO="1")

    def command(*arguments: object, given: str = "") -> None:
        line = [sys.executable, "-m", "lernblatt", *map(str, arguments)]
        subprocess.run(line, env=installation.variables, input=given.encode(), check=True, capture_output=True)

    def start_bare_django() -> None:
        variables = {**installation.variables, "BARE_DATA": str(folder)}
        subprocess.run([sys.executable, "-c", "import benchmarks.bare"], env=variables, check=True)

    (folder / "cell.py").write_text("print(sum(range(1000)))")
    for people in (30, 5000):
        (folder / f"{people}.csv").write_text("Name;Vorname\n" + "".join(f"N{n};V{n}\n" for n in range(people)))
    line = json.dumps({"item": "cloud-fehler/wartezeiten/2/wartezeit", "answer": "%s ms"}) + "\n"
    exports = count()
    for name, action in {
        "run": partial(command, "run", folder / "cell.py"),
        "grade, 1 answer": partial(command, "grade", given=line % 500),
        "grade, 10,000 answers": partial(command, "grade", given="".join(line % n for n in range(10_000))),
        "roster, 30 names": partial(command, "roster", folder / "30.csv"),
        "roster, 5,000 names": partial(command, "roster", folder / "5000.csv"),
        "exportcourse": lambda: command("exportcourse", "wiederholen", folder / f"{next(exports)}.zip"),
        "importcourse": partial(command, "importcourse", folder / "0.zip", "--author", "lehrkraft"),
        "loadcourses": partial(command, "loadcourses"),
        "resetpassword": partial(command, "resetpassword", "lehrkraft"),
    }.items():
        time, baseline = medians(action, start_bare_django, rounds=3)
        yield Figure(f"`lernblatt {name}`, beside starting bare Django", time, baseline=baseline)
    yield Figure("`lernblatt checklessons`", timed(partial(command, "checklessons")) / 1000, "s")


def _measure(installation: Installation, *arguments: object) -> tuple[float, float]:
    """Seconds, and the peak of resident memory in MB."""
    line = [sys.executable, "-m", "lernblatt", *map(str, arguments)]
    start, peak = time.monotonic(), 0
    process = psutil.Popen(line, env=installation.variables, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    assert process.returncode == 0
    return time.monotonic() - start, peak / 1e6


def backups(small: Site, large: Site, empty: list[Installation]) -> Iterator[Figure]:
    measured = []
    for site, target in zip((small, large), empty, strict=True):
        archive = site.installation.folder.with_suffix(".backup")
        measured.append([_measure(site.installation, "backup", archive), _measure(target, "restore", archive)])
    for name, (_, baseline), (seconds, peak) in zip(("Backup", "Restore"), *measured, strict=True):
        yield Figure(f"{name} of {large.facts['attempts']:,} attempts", seconds, "s")
        yield Figure(
            f"{name}'s memory, beside {small.facts['attempts']:,} attempts", peak, "MB", baseline, at_most=1.25
        )
