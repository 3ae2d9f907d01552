"""Launches and marks, against a platform on loopback."""

import json
import subprocess
import sys
from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.sites import Site


def lti(site: Site) -> Iterator[Figure]:
    command = [sys.executable, "-m", "benchmarks.lti_platform", str(site.installation.port), site.facts["sessions"][1]]
    for figure in json.loads(subprocess.check_output(command, env=site.installation.variables)):
        yield Figure(**figure)
