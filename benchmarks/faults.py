"""What must hold when too much happens at once, or the server dies."""

import json
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPException
from typing import Any

from benchmarks.client import Refused, edit
from benchmarks.crowds import at_once, run_cell, write_table
from benchmarks.figures import Figure
from benchmarks.sites import LONG_LESSON, Site

KILLS = 20


def query(site: Site, expression: str) -> Any:
    code = f"import json; print(json.dumps({expression}))"
    line = [sys.executable, "-m", "lernblatt", "shell", "-v0", "-c", code]
    return json.loads(subprocess.check_output(line, env=site.installation.variables))


def overload(site: Site) -> Iterator[Figure]:
    students = list(map(site.student, range(30, 330)))
    seconds = at_once(partial(write_table, action="check", text="987654"), students)
    yield Figure("300 submissions at once", seconds, "s", at_most=3)
    stored = query(site, "Attempt.objects.filter(answer='987654').count()")
    yield Figure("Of those, not stored exactly once", abs(300 - stored), "", at_most=0)

    def runs(each: int) -> float:
        at_once(lambda client: [run_cell(client) for _ in range(each)], students[:4])
        return site.resident_megabytes()

    before = runs(250)
    yield Figure("Memory after 10,000 more runs, beside before", runs(2500), "MB", before, at_most=1.05)


def last_attempt(site: Site) -> Iterator[Figure]:
    """Each student has one attempt at a new assignment, and sends four different answers at once."""
    terms = f"group_id={site.facts['group']}, lesson=Lesson.objects.get(slug='einmaleins'), attempts=1"
    scope = query(site, f"Assignment.objects.create({terms}).scope")

    def send(student_and_answer: tuple[int, int]) -> None:
        client = site.student(student_and_answer[0])
        form = edit({"r1/wert": str(student_and_answer[1])})
        client.request(f"{LONG_LESSON}blocks/reihe-1/check/?scope={scope}", form, htmx=True)

    at_once(send, [(student, answer) for student in range(30) for answer in range(4)])
    taken = Counter(query(site, f"list(Attempt.objects.filter(work__scope='{scope}').values_list('work', flat=True))"))
    yield Figure(
        "Of 30 last attempts raced for, not taken exactly once", 30 - list(taken.values()).count(1), "", at_most=0
    )


def kills(site: Site) -> Iterator[Figure]:
    """Students hand in without pause, and send again what was not acknowledged, as the page does."""
    over, acknowledged = threading.Event(), []

    def keep_handing_in(number: int) -> None:
        client = site.student(number)
        for serial in range(100_000):
            text = f"7{number:03}{serial:06}"
            form = edit({"r1/wert": text})
            while not over.is_set():
                try:
                    client.request(f"{LONG_LESSON}blocks/reihe-2/check/", form, htmx=True)
                except (OSError, HTTPException, Refused):
                    time.sleep(0.1)
                else:
                    acknowledged.append(text)
                    break

    with ThreadPoolExecutor(8) as threads:
        students = [threads.submit(keep_handing_in, number) for number in range(30, 38)]
        try:
            for _ in range(KILLS):
                # Leaving it sends SIGKILL to all of the server's processes.
                with site.serving():
                    time.sleep(random.uniform(0.2, 0.8))
        finally:
            over.set()
    for student in students:
        student.result()
    found = "Attempt.objects.filter(work__block='reihe-2', answer__startswith='7').values_list('answer', flat=True)"
    stored = Counter(query(site, f"list({found})"))
    yield Figure(f"Submissions acknowledged across {KILLS} SIGKILLs", len(acknowledged), "", at_least=KILLS)
    yield Figure("Of those, not stored exactly once", sum(stored[text] != 1 for text in acknowledged), "", at_most=0)
