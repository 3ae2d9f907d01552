"""LaTeX formulas as MathML, which browsers draw without a script."""

from itertools import accumulate
from xml.etree.ElementTree import tostring

from lessons.format import limits
from lessons.format.context import Context
from lessons.format.limits import MAX_NESTING
from lessons.wording import message

MAX_LENGTH = 2_000
MATHML_TAGS = {
    *("math", "menclose", "mfrac", "mi", "mn", "mo", "mover", "mpadded", "mphantom", "mroot", "mrow", "mspace"),
    *("msqrt", "mstyle", "msub", "msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover"),
}
MATHML_ATTRIBUTES = {
    *("accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness", "lspace", "mathvariant"),
    *("maxsize", "minsize", "movablelimits", "notation", "rspace", "scriptlevel", "stretchy", "width"),
}


def formula(latex: str, line: int, context: Context, *, inline: bool) -> str:
    """The result is not yet sanitised."""
    # Imported late: the converter reads a large symbol table, and most lessons have no formula.
    from latex2mathml.converter import convert_to_element

    # Even the shortest formula takes its time.
    context.spend(limits.FORMULAS, min(max(len(latex), 10), MAX_LENGTH), line)
    depth = max(accumulate((letter == "{") - (letter == "}") for letter in latex), default=0)
    # Macros can expand without bound.
    defines = any(command in latex for command in ("\\def", "newcommand", "newenvironment", "\\Declare"))
    if len(latex) <= MAX_LENGTH and depth <= MAX_NESTING and not defines:
        try:
            # The converter's own text output unescapes everything, and with it any HTML in `\text{…}`.
            markup = tostring(convert_to_element(latex, display="inline" if inline else "block"), encoding="unicode")
            return markup.replace("&amp;#x", "&#x")
        except Exception:  # Its errors share no base class.
            pass
    context.report(line, message("This formula cannot be read. Check its braces and commands, or shorten it."))
    return ""
