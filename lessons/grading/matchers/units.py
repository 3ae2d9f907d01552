"""The units that are converted into each other. Any other unit has to be written as the column names it."""

from fractions import Fraction
from typing import NamedTuple

from lessons.grading.text import fold


class Unit(NamedTuple):
    dimension: str
    size: Fraction


_NAMES = {
    "time": {
        "1e-6": "µs μs mikrosekunde mikrosekunden microsecond microseconds",
        "1e-3": "ms msec msek millisek millisekunde millisekunden millisecond milliseconds",
        "1": "s sek sec secs seks sekunde sekunden second seconds",
        "60": "min mins minute minuten minutes",
        "3600": "h std stunde stunden hour hours",
        "86400": "tag tage tagen day days",
    },
    "length": {
        "1e-3": "mm millimeter millimetre millimetres",
        "1e-2": "cm zentimeter centimetre centimetres",
        "1": "m meter meters metre metres",
        "1e3": "km kilometer kilometre kilometres",
    },
    "mass": {"1e-3": "mg milligramm", "1": "g gramm gram grams", "1e3": "kg kilo kilogramm kilogram kilograms"},
    "volume": {"1e-3": "ml milliliter", "1": "l liter litre litres"},
    "share": {"1": "% prozent percent"},
    "euros": {"1e-2": "ct cent", "1": "€ eur euro euros"},
}
UNITS = {
    name: Unit(dimension, Fraction(size))
    for dimension, sizes in _NAMES.items()
    for size, names in sizes.items()
    for name in names.split()
}


def factor(given: str, wanted: str) -> Fraction | None:
    """How many of the wanted unit make one of the given unit, or None if they measure different things."""
    if given == wanted:
        return Fraction(1)
    source, target = UNITS.get(fold(given)), UNITS.get(fold(wanted))
    if source and target and source.dimension == target.dimension:
        return source.size / target.size
    # Letter case tells mW from MW, but not Byte from byte.
    return Fraction(1) if len(wanted) > 3 and fold(given) == fold(wanted) else None
