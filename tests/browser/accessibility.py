"""Checks for any page that is open in the browser."""

from contextlib import contextmanager
from pathlib import Path

from lessons.reader.preferences import read_choices
from lessons.reader.stylesheet import stylesheet_url

AXE = (Path(__file__).parent / "vendor" / "axe.min.js").read_text("utf-8")
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

RUN_AXE = """async (runOnly) => {
    const {violations} = await axe.run({runOnly, resultTypes: ["violations"], preload: false});
    return violations.flatMap(rule => rule.nodes.map(node => `${rule.id}: ${node.html}\\n${node.failureSummary}`));
}"""
FIND_OVERFLOW = """() => {
    const {clientWidth, scrollWidth} = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const rightEdge = e => e.getBoundingClientRect().left + Math.max(e.offsetWidth ?? 0, e.scrollWidth);
    const sticksOut = e => rightEdge(e) > clientWidth + 1 && !e.closest(".table-scroll, .visually-hidden, .skip");
    const culprits = [...document.body.querySelectorAll("*")].filter(sticksOut).slice(-5);
    return [`${scrollWidth} px of content in ${clientWidth} px`, ...culprits.map(e => e.outerHTML.slice(0, 120))];
}"""
SWAP_STYLESHEET = """(href) => new Promise((resolve, reject) => {
    const old = document.getElementById("reader-style");
    const link = Object.assign(old.cloneNode(), {href, onerror: reject});
    link.onload = () => { old.remove(); resolve(old.href); };
    old.after(link);
})"""


def assert_accessible(page, rules=RULES):
    if not page.evaluate("'axe' in window"):
        # Evaluated, since the page's CSP would block a script element.
        page.evaluate(AXE + ";0")
    violations = page.evaluate(RUN_AXE, rules)
    assert not violations, f"{page.url}\n" + "\n\n".join(violations)


def assert_fits(page, width=320):
    """The page does not scroll sideways in a window of this width."""
    window = page.viewport_size
    page.set_viewport_size({"width": width, "height": 640})
    overflow = page.evaluate(FIND_OVERFLOW)
    page.set_viewport_size(window)
    assert not overflow, f"{page.url}\n" + "\n".join(overflow)


@contextmanager
def shown_with(page, **choices):
    """Shows the open page with other preferences, without reloading it or storing them."""
    before = page.evaluate(SWAP_STYLESHEET, stylesheet_url(read_choices(choices)))
    yield
    page.evaluate(SWAP_STYLESHEET, before)


def assert_readable_by_all(page):
    assert_accessible(page)
    assert_fits(page)
    for paper in ("dark", "contrast-dark"):
        with shown_with(page, paper=paper):
            # The other rules do not depend on colour.
            assert_accessible(page, ["color-contrast", "link-in-text-block"])
    with shown_with(page, size="200"):
        assert_fits(page)
