"""A first visit to lesson 1 in Chromium, on a slow line."""

import statistics
from collections.abc import Iterator
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.figures import Figure
from benchmarks.sites import LESSON, Site
from tests.chromium import QUIET, find_chromium

SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 750e3 / 8}
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def visit(browser: Browser, site: Site, session: str) -> tuple[float, float]:
    context, sizes = browser.new_context(), []
    context.add_cookies([{"name": "sessionid", "value": session, "url": site.installation.url}] if session else [])
    page = context.new_page()
    network = context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_LINE)

    def count(event: dict[str, Any]) -> None:
        sizes.append(event["encodedDataLength"])

    network.on("Network.loadingFinished", count)
    page.goto(site.installation.url + LESSON, wait_until="networkidle")
    paint = page.evaluate(FIRST_PAINT)
    context.close()
    return sum(sizes) / 1000, paint


def first_visit(site: Site) -> Iterator[Figure]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        for who, session in (("a visitor", ""), ("a student", site.facts["sessions"][4])):
            sizes, paints = zip(*(visit(browser, site, session) for _ in range(3)), strict=True)
            yield Figure(f"First visit of {who}, with headers", max(sizes), "kB", at_most=60)
            yield Figure(f"First paint for {who} at 1.6 Mbit/s, 150 ms", statistics.median(paints), at_most=800)
