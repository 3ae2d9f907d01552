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
from benchmarks.figures import Figure, medians
from benchmarks.sites import LESSON, WORKERS, Site, answers, bare_django
from tests.lernblatt.operations.installation import Installation, wait_until


def seconds_until(installation: Installation, paths: list[str], *options: str) -> list[float]:
    start, seconds = time.monotonic(), []
    with installation.serving(*options):
        for path in paths:
            wait_until(partial(answers, Client(installation.port), path))
            seconds.append(time.monotonic() - start)
    return seconds


def first_start(folder: Path) -> Iterator[Figure]:
    """With an empty cache folder, so that the sandbox is built."""
    installation = Installation(folder / "first", LERNBLATT_WORKERS=WORKERS, XDG_CACHE_HOME=str(folder / "cache"))
    readable, built = seconds_until(installation, [LESSON, "/healthz"], "--demo")
    yield Figure("First start with the demo, until lesson 1 is readable", readable, "s", at_most=5)
    yield Figure("First start with the demo, until cells run", built, "s", at_most=30)


def later_start(site: Site) -> Iterator[Figure]:
    _, *later = (seconds_until(site.installation, [LESSON])[0] for _ in range(4))
    with bare_django() as bare:
        yield Figure("A later start, until lesson 1 is readable", max(later), "s", bare.start, at_most=2, absolute=True)


# `{folder}` holds the inputs, and `{round}` differs each time. `first_start` and `later_start` time `serve`.
COMMANDS = {
    "run": "run {folder}/cell.py",
    "grade, 1 answer": "grade {folder}/1.jsonl",
    "grade, 10,000 answers": "grade {folder}/10000.jsonl",
    "roster, 30 names": "roster {folder}/30.csv",
    "roster, 5,000 names": "roster {folder}/5000.csv",
    "checklessons": "checklessons",
    "loadcourses": "loadcourses",
    "exportcourse": "exportcourse wiederholen {folder}/{round}.zip",
    "importcourse": "importcourse {folder}/0.zip --author lehrkraft",
    "resetpassword": "resetpassword verwaltung",
    "backup": "backup {folder}/{round}.backup",
    "restore": "restore {folder}/0.backup",
}


def write_inputs(folder: Path) -> None:
    (folder / "cell.py").write_text("print(sum(range(1000)))")
    for people in (30, 5000):
        (folder / f"{people}.csv").write_text("Name;Vorname\n" + "".join(f"N{n};V{n}\n" for n in range(people)))
    line = json.dumps({"item": "cloud-fehler/wartezeiten/2/wartezeit", "answer": "%s ms"}) + "\n"
    for lines in (1, 10_000):
        (folder / f"{lines}.jsonl").write_text("".join(line % n for n in range(lines)))


def commands(folder: Path, site: Site) -> Iterator[Figure]:
    def command(line: str, rounds: Iterator[int]) -> None:
        number = next(rounds)
        arguments = [word.format(folder=folder, round=number) for word in line.split()]
        # A backup goes only into an empty installation.
        installation = Installation(folder / f"empty-{number}") if arguments[0] == "restore" else site.installation
        installation.run(*arguments).check_returncode()

    def start_bare_django() -> None:
        variables = {**site.installation.variables, "BARE_DATA": str(folder)}
        subprocess.run([sys.executable, "-c", "import benchmarks.bare"], env=variables, check=True)

    write_inputs(folder)
    for name, line in COMMANDS.items():
        time, baseline = medians(partial(command, line, count()), start_bare_django, rounds=3, warm_ups=0)
        yield Figure(f"`lernblatt {name}`, beside starting bare Django", time, baseline=baseline)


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
