"""`lernblatt serve` minifies our files, while the other browser tests get them as they are written."""

import re
from pathlib import Path

from rcssmin import cssmin

STATIC = Path(__file__).parents[2] / "static"
PARSE = """text => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules].map((rule) => rule.cssText).join("\\n");
}"""


def test_minifying_changes_no_style(browser):
    """Inside @layer, @container and nested rules, `a :is(b)` loses its space. `a *:is(b)` keeps it."""
    sheets = sorted(STATIC.rglob("*.css"))
    with browser.new_page() as page:

        def rules(text):
            # A value with var() keeps its spelling, including spaces that mean nothing.
            return re.sub(r"(?<=[,:/]) | (?=[/!])", "", page.evaluate(PARSE, text)).splitlines()

        for sheet in sheets:
            text = sheet.read_text(encoding="utf-8")
            assert rules(cssmin(text)) == rules(text), sheet.name
    assert sheets
