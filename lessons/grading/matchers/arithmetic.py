"""The exact value of a short calculation such as `0,5 s · 2³`. Nothing in it is ever executed."""

import ast
import operator
import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

from lessons.grading.matchers.digits import NUMBER, read_digits
from lessons.grading.matchers.units import UNITS, factor
from lessons.grading.text import fold

_MAX_TOKENS = 60
_MAX_BITS = 2000
_TOKEN = re.compile(rf"(?P<number>{NUMBER})|\*\*|[^\W\d_]+\.?|\S")
_SIGNS = {
    name: sign
    for sign, names in {
        "+": "+ plus",
        "-": "- minus",
        "*": "* · ⋅ ∙ • × x mal times",
        "/": "/ : ÷ ⁄ durch",
        "**": "** ^ hoch",
        ",": ", ;",
        "(": "(",
        ")": ")",
    }.items()
    for name in names.split()
}
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")
# Stands for the column's own unit, which may hold signs and digits: km/h, m².
_OWN_UNIT = "\0"


class Unreadable(ValueError):
    pass


class OtherUnit(Unreadable):
    pass


def calculate(text: str, unit: str) -> Fraction:
    """The value in `unit`. A lone unit at the end belongs to the whole calculation, any other to its number."""
    if re.fullmatch(NUMBER, text):
        return _number(text)
    tokens = _tokens(text, unit)
    scale = Fraction(1)
    places = [place for place in range(len(tokens)) if _is_unit(tokens, place, unit)]
    if places == [len(tokens) - 1]:
        scale, places = _factor(str(tokens.pop()), unit), []
    for place in reversed(places):
        size, number = _factor(str(tokens.pop(place)), unit), tokens[place - 1] if place else None
        # In `1/2 min + 3 s`, the unit is not the divisor's.
        if not isinstance(number, Fraction) or (size != 1 and place > 1 and tokens[place - 2] in ("/", "^", "**")):
            raise Unreadable
        tokens[place - 1] = number * size
    numbers = {f"n{place}": token for place, token in enumerate(tokens) if isinstance(token, Fraction)}
    source = " ".join(
        f"n{place}" if isinstance(token, Fraction) else _sign(token) for place, token in enumerate(tokens)
    )
    try:
        return _value(ast.parse(source, mode="eval").body, numbers) * scale
    except (SyntaxError, ZeroDivisionError):
        raise Unreadable from None


def _tokens(text: str, unit: str) -> list[Fraction | str]:
    if unit:
        text = re.sub(rf"(?<![^\W\d]){re.escape(unit)}(?![\w(])\.?", f" {_OWN_UNIT} ", text)
    text = re.sub(r"[⁰¹²³⁴-⁹⁻]+", lambda found: f"^({found[0].translate(_RAISED)})", text)
    text = re.sub(r"[¼-¾⅐-⅞]", lambda found: " " + unicodedata.normalize("NFKC", found[0]).replace("⁄", "/"), text)
    text = re.sub(r"(?<![\d.,])(\d+) +(\d/\d+)", r"(\1+\2)", text)
    found = list(_TOKEN.finditer(text))
    if len(found) > _MAX_TOKENS:
        raise Unreadable
    return [_number(token[0]) if token["number"] else token[0].rstrip(".") for token in found]


def _number(text: str) -> Fraction:
    if (value := read_digits(text)) is None:
        raise Unreadable
    return value


def _is_unit(tokens: list[Fraction | str], place: int, unit: str) -> bool:
    token = tokens[place]
    if not isinstance(token, str) or tokens[place + 1 :][:1] == ["("]:
        return False
    return token == _OWN_UNIT or fold(token) in UNITS or (token.isalpha() and factor(token, unit) is not None)


def _factor(given: str, unit: str) -> Fraction:
    size = Fraction(1) if given == _OWN_UNIT else factor(given, unit)
    if size is None:
        raise OtherUnit
    return size


def _sign(token: str) -> str:
    name = token.lower()
    if name not in _SIGNS and name not in ("min", "max"):
        raise Unreadable
    return _SIGNS.get(name, name)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if exponent.denominator != 1 or bits * abs(exponent) > _MAX_BITS:
        raise Unreadable
    return base**exponent.numerator


_OPERATIONS: dict[type[ast.operator], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: _power,
}


def _value(node: ast.expr, numbers: dict[str, Fraction]) -> Fraction:
    match node:
        case ast.Name(name) if name in numbers:
            return numbers[name]
        case ast.UnaryOp(ast.USub(), operand):
            return -_value(operand, numbers)
        case ast.UnaryOp(ast.UAdd(), operand):
            return _value(operand, numbers)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATIONS:
            return _OPERATIONS[type(sign)](_value(left, numbers), _value(right, numbers))
        case ast.Call(ast.Name("min" | "max" as name), [_, _, *_] as arguments, []):
            return (min if name == "min" else max)(_value(argument, numbers) for argument in arguments)
    raise Unreadable
