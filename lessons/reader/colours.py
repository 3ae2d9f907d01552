"""Arithmetic on colours written as #rrggbb."""

BLACK, WHITE = "#000000", "#ffffff"


def channels(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))


def luminance(colour: str) -> float:
    """Relative luminance, as WCAG 2 defines it."""
    shares = (channel / 255 for channel in channels(colour))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def mix(start: str, end: str, share: float) -> str:
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def shift(colour: str, *, towards: str, until: float, against: str) -> str:
    """The first colour on the way to `towards` that has the contrast `until`, or else `towards` itself."""
    steps = (mix(colour, towards, step / 40) for step in range(40))
    return next((step for step in steps if contrast(step, against) >= until), towards)
