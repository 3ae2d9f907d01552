"""Derives every colour of a page from its paper and ink, for built-in schemes and a reader's own pair alike."""

from lessons.reader.colours import BLACK, WHITE, contrast, luminance, mix, shift

# WCAG 2: enhanced contrast for text, the minimum for text, and the minimum for borders and graphics.
ENHANCED, READABLE, VISIBLE = 7.0, 4.5, 3.0

# Each hue as it starts out on light paper and on dark paper.
TONES = {
    "accent": ("#1560d0", "#8ab8ff"),
    "right": ("#0a8a3c", "#62d68c"),
    "wrong": ("#d81e28", "#ff9188"),
    "unclear": ("#d08400", "#f5c451"),
    "review": ("#7a3fd6", "#c6a8ff"),
}
SYNTAX = {
    "code-keyword": ("#a01cb0", "#e5a3f5"),
    "code-string": ("#0a7d33", "#9bd88f"),
    "code-number": ("#c24a00", "#ffb380"),
    "code-name": ("#1456d8", "#8ab8ff"),
    "code-builtin": ("#007a8a", "#66d4e0"),
}
SERIES = {
    "series-1": ("#1668c4", "#6cb0ff"),
    "series-2": ("#d95f02", "#ffa04d"),
    "series-3": ("#00906a", "#45d0a0"),
    "series-4": ("#b8408f", "#f08fd0"),
    "series-5": ("#8c7a00", "#e6d94f"),
    "series-6": ("#60666e", "#b4bac2"),
}


def is_dark(paper: str, ink: str) -> bool:
    return luminance(paper) < luminance(ink)


def derive_palette(paper: str, ink: str, *, strong: bool = False) -> dict[str, str]:
    """Every text colour has 7:1 on every background, or the contrast of the pair itself if that is less."""
    dark = is_dark(paper, ink)
    extreme = WHITE if dark else BLACK
    goal = min(10.0 if strong else ENHANCED, contrast(paper, ink))

    def background(colour: str) -> str:
        return shift(colour, towards=paper, until=goal, against=ink)

    # Mixed straight into tinted paper, a hue turns muddy: blue on cream is grey.
    bleached = paper if dark else mix(paper, WHITE, 0.6)
    # Amber is close to warm paper, so there it takes more of it to show.
    shares = dict.fromkeys(TONES, 0.11) | ({} if dark else {"unclear": 0.2})
    backgrounds = {
        "paper": paper,
        "surface": background(mix(paper, WHITE, (0 if strong else 0.035) if dark else 0.45)),
        "sunken": background(mix(paper, ink, 0.07 if dark else 0.045)),
        **{f"{name}-tint": background(mix(bleached, hues[dark], shares[name])) for name, hues in TONES.items()},
    }
    hardest = min(backgrounds.values(), key=lambda colour: contrast(colour, ink))

    def foreground(colour: str, needed: float) -> str:
        # A hue on the far side of a mid-tone paper would stand out from it, but not from the other backgrounds.
        start = colour if is_dark(hardest, colour) == dark else hardest
        return shift(start, towards=extreme, until=needed, against=hardest)

    muted = ink if strong else foreground(mix(ink, paper, 0.35), goal)
    return {
        **backgrounds,
        "ink": ink,
        "muted": muted,
        "on-accent": paper,
        "line": mix(paper, ink, 0.6 if strong else 0.17),
        "edge": ink if strong else foreground(mix(paper, ink, 0.4), VISIBLE),
        "code-comment": muted,
        **{name: foreground(hues[dark], goal) for name, hues in (TONES | SYNTAX).items()},
        **{name: foreground(hues[dark], VISIBLE) for name, hues in SERIES.items()},
    }
