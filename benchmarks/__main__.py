"""Times each feature beside its baseline, in one run, on sites of invented people in a temporary folder."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import asdict
from functools import partial
from pathlib import Path

from benchmarks import cells, commands, crowds, faults, pages, report, teaching
from benchmarks.figures import Figure
from benchmarks.first_visit import first_visit
from benchmarks.lti import lti
from benchmarks.sites import LARGE, SMALL, bare_django, make_site
from tests.lernblatt.operations.installation import Installation
from tests.postgresql import private_postgresql


def pages_part(folder: Path, students: int = SMALL) -> Iterator[Figure]:
    with make_site(folder / "site", students).serving() as site, bare_django(folder / "bare") as bare:
        yield from pages.lesson_requests(site, bare)
        yield from pages.grids(site, bare)
        yield from first_visit(site)
        yield from pages.every_page(site, bare)
        yield from teaching.authoring(site)
        yield from teaching.classroom(site)
        yield from lti(site)


def cells_part(folder: Path) -> Iterator[Figure]:
    yield from cells.cells()
    yield from cells.grading()


def crowds_part(folder: Path) -> Iterator[Figure]:
    with make_site(folder / "small", SMALL).serving() as site:
        yield from crowds.bursts(site)
        yield from crowds.endless_loops(site)


def commands_part(folder: Path) -> Iterator[Figure]:
    yield from commands.starts(folder)
    yield from commands.commands(folder)


def faults_on(folder: Path, database: Callable[[str], str]) -> Iterator[Figure]:
    small = make_site(folder / "small", SMALL, database("small"))
    large = make_site(folder / "large", LARGE, database("large"))
    with small.serving(), large.serving():
        yield from pages.growth(small, large)
    with large.serving():
        yield from crowds.active_students(large)
    with small.serving():
        yield from faults.overload(small)
        yield from faults.last_attempt(small)
    yield from faults.kills(small)
    empty = [Installation(folder / name, DATABASE_URL=database(name)) for name in ("small_copy", "large_copy")]
    yield from commands.backups(small, large, empty)


def sqlite_part(folder: Path) -> Iterator[Figure]:
    yield from faults_on(folder, lambda name: "")
    yield Figure("The large site's database", (folder / "large/lernblatt.sqlite3").stat().st_size / 1e6, "MB")


def postgresql_part(folder: Path) -> Iterator[Figure]:
    with private_postgresql(durable=True) as url:

        def database(name: str) -> str:
            subprocess.run(["psql", "--quiet", "--command", f"CREATE DATABASE {name}", url], check=True)
            return f"{url.rpartition('/')[0]}/{name}"

        yield from faults_on(folder, database)


PARTS = {
    "pages": pages_part,
    "large": partial(pages_part, students=LARGE),
    "cells": cells_part,
    "crowds": crowds_part,
    "commands": commands_part,
    "sqlite": sqlite_part,
    "postgresql": postgresql_part,
}
USUAL = ["pages", "cells", "crowds", "commands"]


def main() -> int:
    parser = argparse.ArgumentParser("scripts/bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default: {' '.join(USUAL)}")
    parser.add_argument("--json", action="store_true", help="one JSON document in place of the tables")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw the main ratios as SVG")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    tables = sys.stderr if options.json else sys.stdout
    measured: dict[str, list[Figure]] = {part: [] for part in options.parts or USUAL}
    for part, figures in measured.items():
        print(f"\n### {part}\n\n{report.HEADER}", file=tables, flush=True)
        with tempfile.TemporaryDirectory(prefix="lernblatt-bench-") as folder:
            for figure in PARTS[part](Path(folder)):
                figures.append(figure)
                print(report.row(figure), file=tables, flush=True)
    everything = [(part, figure) for part, figures in measured.items() for figure in figures]
    if options.json:
        rows = [
            {"part": part, **asdict(figure), "ratio": figure.ratio, "holds": figure.holds}
            for part, figure in everything
        ]
        print(json.dumps(rows, indent=1))
    if options.chart:
        ratios = [figure for part, figure in everything if part in USUAL and figure.ratio and not figure.absolute]
        drawn = [figure for figure in ratios if figure.at_most and figure.at_most <= 4]
        options.chart.write_text(report.chart(drawn), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
