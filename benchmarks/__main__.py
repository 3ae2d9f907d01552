"""Times each feature beside its baseline, in one run, on sites of invented people in a temporary folder."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path

from benchmarks import cells, commands, crowds, faults, report
from benchmarks.figures import Figure
from benchmarks.first_visit import first_visit
from benchmarks.growth import growth
from benchmarks.inside import inside
from benchmarks.sites import LARGE, SMALL, Site, make_site
from tests.lernblatt.operations.installation import Installation
from tests.postgresql import private_postgresql


def requests_on(site: Site, only: str) -> Iterator[Figure]:
    with site.serving():
        if not only:
            yield from first_visit(site)
        for figure in inside(site.installation, "benchmarks.timing.figures", site.facts, site.installation.port, only):
            yield Figure(**figure)


def pages_part(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    yield from requests_on(make_site(folder / "site", SMALL, options.seed), options.only)


def large_part(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    site = make_site(folder / "site", LARGE, options.seed)
    yield from requests_on(site, options.only)
    if not options.only:
        yield from commands.later_start(site)
        yield from commands.commands(folder, site)


def cells_part(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    yield from cells.cells()
    yield from cells.grading()


def crowds_part(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    with make_site(folder / "site", SMALL, options.seed).serving() as site:
        yield from crowds.bursts(site)
        yield from crowds.endless_loops(site)


def commands_part(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    yield from commands.first_start(folder)
    site = make_site(folder / "site", SMALL, options.seed)
    yield from commands.later_start(site)
    yield from commands.commands(folder, site)


def faults_on(folder: Path, seed: int, database: Callable[[str], str]) -> Iterator[Figure]:
    small = make_site(folder / "small", SMALL, seed, database("small"))
    large = make_site(folder / "large", LARGE, seed, database("large"))
    with small.serving(), large.serving():
        yield from growth(small, large)
    with large.serving():
        yield from crowds.active_students(large)
    with small.serving():
        yield from faults.overload(small)
        yield from faults.last_attempt(small)
    yield from faults.kills(small)
    empty = [Installation(folder / name, DATABASE_URL=database(name)) for name in ("small_copy", "large_copy")]
    yield from commands.backups(small, large, empty)


def sqlite_part(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    yield from faults_on(folder, options.seed, lambda name: "")
    yield Figure("The large site's database", (folder / "large/lernblatt.sqlite3").stat().st_size / 1e6, "MB")


def postgresql_part(folder: Path, options: argparse.Namespace) -> Iterator[Figure]:
    with private_postgresql(durable=True) as url:

        def database(name: str) -> str:
            subprocess.run(["psql", "--quiet", "--command", f"CREATE DATABASE {name}", url], check=True)
            return f"{url.rpartition('/')[0]}/{name}"

        yield from faults_on(folder, options.seed, database)


PARTS = {
    "pages": pages_part,
    "large": large_part,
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
    parser.add_argument("--seed", type=int, default=1, help="draws other lessons and answers")
    parser.add_argument("--only", default="", metavar="REGEX", help="of pages and large, only the rows that match")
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
            for figure in PARTS[part](Path(folder), options):
                figures.append(figure)
                print(report.row(figure), file=tables, flush=True)
        print(f"\n{report.summary(figures)}", file=tables, flush=True)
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
