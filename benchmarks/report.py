"""Figures as rows of a Markdown table, and their ratios as a chart."""

import html
from collections.abc import Sequence

from benchmarks.figures import Figure

HEADER = "| Work | Measured | Baseline | Ratio | Queries | Target |\n|---|--:|--:|--:|--:|---|"


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 or value == int(value) else f"{value:.1f}" if value >= 1 else f"{value:.2f}"


def _measured(figure: Figure) -> str:
    return f"{_number(figure.value)} {figure.unit}".strip()


def row(figure: Figure) -> str:
    baseline = f"{_number(figure.baseline)} {figure.unit}" if figure.baseline else ""
    ratio = f"{figure.ratio:.{2 if figure.ratio >= 0.2 else 3}f}" if figure.ratio else ""
    unit = figure.unit if figure.absolute or not figure.ratio else "×"
    bounds = [
        f"{sign} {bound:,g} {unit}".strip()
        for sign, bound in (("≤", figure.at_most), ("≥", figure.at_least))
        if bound is not None
    ]
    target = " ".join([*bounds, *([] if figure.holds else ["**missed**"])])
    name = f"{figure.name} *({figure.slow})*" if figure.slow else figure.name
    queries = "" if figure.queries is None else f"{figure.queries:,}"
    return f"| {' | '.join([name, _measured(figure), baseline, ratio, queries, target])} |"


def summary(figures: Sequence[Figure]) -> str:
    lines = []
    if requests := [figure for figure in figures if figure.queries is not None]:
        quick = sorted((figure for figure in requests if not figure.slow), key=lambda figure: -figure.value)
        slow = f"{len(requests) - len(quick)} of them batch jobs or password hashes"
        lines += [f"{len(requests)} requests, {slow}. The slowest of the others:", *_items(quick[:5])]
    missed = [figure for figure in figures if not figure.holds]
    return "\n".join([*lines, *([f"{len(missed)} missed:", *_items(missed)] if missed else ["No target missed."])])


def _items(figures: Sequence[Figure]) -> list[str]:
    def ratio(figure: Figure) -> str:
        return f" ({figure.ratio:.2f} ×)" if figure.ratio and not figure.absolute else ""

    return ["", *(f"- {figure.name}: {_measured(figure)}{ratio(figure)}" for figure in figures), ""]


def chart(figures: Sequence[Figure]) -> str:
    """A bar for each ratio, with a tick at its target and a line at the baseline."""
    left, unit, shapes = 380, 100, []
    for position, figure in enumerate(figures):
        y, ratio, target = 34 + 24 * position, figure.ratio or 0, figure.at_most or 0
        shapes += [
            f'<text x="{left - 48}" y="{y + 12}" text-anchor="end">{html.escape(figure.name.replace("`", ""))}</text>',
            f'<rect x="{left}" y="{y}" width="{ratio * unit:.0f}" height="16" fill="#1c56a8"/>',
            f'<rect x="{left + target * unit:.0f}" y="{y - 2}" width="2" height="20" fill="#b3261e"/>',
            f'<text x="{left - 8}" y="{y + 12}" text-anchor="end" font-weight="bold">{ratio:.2f}</text>',
        ]
    height = 44 + 24 * len(figures)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 {height}">',
            "<style>text { font-size: 13px; font-family: sans-serif }</style>",
            f'<rect width="800" height="{height}" fill="#fff"/>',
            f'<text x="{left}" y="18">Time as a multiple of the baseline (grey); targets in red</text>',
            f'<rect x="{left + unit}" y="28" width="1" height="{height - 34}" fill="#888"/>',
            *shapes,
            "</svg>\n",
        ]
    )
