"""A plain sentence or two for the errors that beginners meet most."""

import re
import sys

from lessons.sandbox.limits import explain_limit
from lessons.sandbox.results import Status
from lessons.wording import Message, message

# The error's type, a pattern for Python's message, and the sentence that its groups fill in. The first match counts.
RULES = [
    (
        "SyntaxError",
        r"invalid character '(?P<character>[“”„‟‘’‚‛«»´])'",
        message(
            "`%(character)s` is a typographic quotation mark, as word processors write them. Replace it with a "
            "straight `\"` or `'`."
        ),
    ),
    (
        "SyntaxError",
        r"non-printable character U\+(?:00A0|202F|2007)",
        message(
            "This line holds a non-breaking space, probably pasted from a document. Delete the spaces and type "
            "them again."
        ),
    ),
    (
        "SyntaxError",
        r"non-printable character|null bytes",
        message("The code holds an invisible character, probably pasted from a document. Type the line again."),
    ),
    (
        "SyntaxError",
        r"invalid character '(?P<character>[–—−])'",
        message("`%(character)s` is a dash, not a minus sign. Replace it with `-`."),
    ),
    (
        "SyntaxError",
        r"invalid character '(?P<character>.)'",
        message("Python allows the character `%(character)s` only in strings and comments."),
    ),
    (
        "SyntaxError",
        r"expected ':'",
        message("A colon is missing. Lines with `if`, `else`, `for`, `while` or `def` end with `:`."),
    ),
    (
        "SyntaxError",
        r"unterminated .*string",
        message("A string begins here but never ends. Add the closing quotation mark."),
    ),
    (
        "SyntaxError",
        r"'(?P<bracket>.)' was never closed",
        message("The bracket `%(bracket)s` is opened here but never closed."),
    ),
    (
        "SyntaxError",
        r"(?:unmatched|closing parenthesis) '(?P<bracket>.)'",
        message("The bracket `%(bracket)s` has no opening bracket that matches it."),
    ),
    ("SyntaxError", r"Maybe you meant '=='", message("`=` assigns a value to a name. To compare, write `==`.")),
    ("SyntaxError", r"Missing parentheses in call to 'print'", message('`print` needs brackets: `print("Hello")`.')),
    ("SyntaxError", r"forgot a comma", message("A comma or an operator is probably missing between two values.")),
    (
        "SyntaxError",
        r"'return' outside function",
        message("`return` belongs inside a function. Check the indentation."),
    ),
    (
        "SyntaxError",
        "",
        message("Python cannot read this line. Check brackets, quotation marks and spelling, also in the line before."),
    ),
    (
        "IndentationError",
        r"expected an indented block",
        message("After a line that ends with a colon, the next one must be indented by four spaces."),
    ),
    (
        "IndentationError",
        r"unexpected indent",
        message("This line is indented too far. Start it where the line before starts."),
    ),
    (
        "IndentationError",
        "",
        message("The indentation of this line matches no line above. Lines of one block start at the same place."),
    ),
    ("TabError", "", message("Tabs and spaces are mixed here. Indent with spaces only.")),
    (
        "NameError",
        r"forget to import '(?P<name>\w+)'",
        message("The module `%(name)s` is not imported yet. Write `import %(name)s` at the top."),
    ),
    (
        "NameError",
        r"name '(?P<name>\w+)'.*Did you mean: '(?P<suggestion>[\w.]+)'",
        message("Python does not know the name `%(name)s`. Did you mean `%(suggestion)s`?"),
    ),
    (
        "NameError",
        r"name '(?P<name>\w+)'",
        message(
            "Python does not know the name `%(name)s`. Give it a value first, or put it in quotation marks if it "
            "is text."
        ),
    ),
    (
        "UnboundLocalError",
        r"variable '(?P<name>\w+)'",
        message("The function reads `%(name)s` before giving it a value. Set it first, or pass it as a parameter."),
    ),
    (
        "KeyError",
        r"KeyError: (?P<key>.{1,80})",
        message("The dictionary has no key `%(key)s`. Check the spelling, or use `.get()` if the key may be missing."),
    ),
    (
        "IndexError",
        r"out of range",
        message(
            "There is no element at this position. Counting starts at 0, so the last one is at the length minus 1."
        ),
    ),
    (
        "TypeError",
        r"concatenate str \(not \"(?:int|float)\"\)|for \+=?: '(?:int|float)' and 'str'",
        message(
            "Text and a number cannot be joined with `+`. Turn the number into text with `str(…)`, or the text "
            "into a number with `int(…)`."
        ),
    ),
    (
        "TypeError|AttributeError",
        r"NoneType",
        message("A value here is `None`. Often a function lacks its `return`, or `.get()` found nothing."),
    ),
    (
        "TypeError",
        r"'str' and '(?:int|float)'|'(?:int|float)' and 'str'|multiply sequence|'str' object cannot be interpreted",
        message("Here a text is used like a number. Convert it first with `int(…)` or `float(…)`."),
    ),
    (
        "TypeError",
        r"(?P<name>\w+)\(\) (?:missing \d+ required|takes .* given)",
        message("The call gives `%(name)s` too many or too few values. Compare it with the function's parameters."),
    ),
    (
        "TypeError",
        r"'(?P<kind>\w+)' object is not callable",
        message(
            "A value of type `%(kind)s` is called like a function. Check the round brackets, and whether a "
            "variable has a function's name."
        ),
    ),
    (
        "TypeError",
        r"'(?P<kind>\w+)' object is not subscriptable",
        message("Square brackets do not work on a value of type `%(kind)s`."),
    ),
    (
        "TypeError",
        r"'int' object is not iterable",
        message("A loop cannot run over a number. To count, write `range(…)`."),
    ),
    (
        "TypeError",
        r"indices must be integers",
        message("In a list or a text, the square brackets take a whole number. Only a dictionary has keys."),
    ),
    (
        "AttributeError",
        r"attribute '(?P<name>\w+)'.*Did you mean: '(?P<suggestion>[\w.]+)'",
        message("This value has no `%(name)s`. Did you mean `%(suggestion)s`?"),
    ),
    (
        "AttributeError",
        r"has no attribute '(?P<name>\w+)'",
        message("This value has no `%(name)s`. Check the spelling and the value's type."),
    ),
    (
        "ValueError",
        r"(?:invalid literal for int\(\).*?|convert string to float): (?P<text>.{1,80})",
        message(
            "The text `%(text)s` cannot be read as a number. `int` takes whole numbers only, and `float` needs a "
            "point instead of a comma."
        ),
    ),
    (
        "ValueError",
        r"values to unpack",
        message("The number of names on the left does not match the number of values on the right."),
    ),
    ("ZeroDivisionError", "", message("This divides by zero. Check the divisor first.")),
    (
        "SystemExit",
        "",
        message(
            "The code ended itself with `sys.exit` and reported a failure. `unittest.main()` does so when a test fails."
        ),
    ),
    (
        "EOFError",
        r"reading a line",
        message("`input()` gets no answer here. In an exercise, use the function's parameters instead."),
    ),
    (
        "ModuleNotFoundError",
        rf"named '_?(?P<name>{'|'.join(sorted(sys.stdlib_module_names))})'",
        message("The module `%(name)s` belongs to Python, but does not work in a cell."),
    ),
    (
        "ModuleNotFoundError",
        r"named '(?P<name>[\w.]+)'",
        message("The module `%(name)s` is not available here. Check the spelling; nothing can be installed in a cell."),
    ),
    (
        "NotAvailableError|FileNotFoundError",
        r"no files|No such file",
        message("A cell cannot read or write files. Keep the data in a variable, or use `io.StringIO`."),
    ),
    ("NotAvailableError", r"no network", message("A cell has no access to the network.")),
    (
        "NotAvailableError",
        "",
        message("A cell cannot start threads, processes or asyncio. Call the functions one after another."),
    ),
    (
        "NotRecordedError|UnknownServiceError",
        "",
        message("No reply is recorded for this call, and a cell has no network. Use the names from the lesson."),
    ),
    (
        "ChartError",
        r"at most",
        message("The chart is too large. A run can draw 4 charts, each with 8 series of 500 points."),
    ),
    ("ChartError", "", message("A chart needs a list of numbers, with one number for each x value.")),
]
LIMITS = {"MemoryError": Status.MEMORY, "RecursionError": Status.RECURSION}


def explain(kind: str, printed: str) -> Message | None:
    """`printed` is the end of the traceback, where Python adds its suggestions to the message."""
    if kind in LIMITS:
        return explain_limit(LIMITS[kind])
    # A syntax error first quotes the student's line, which must not be mistaken for the message.
    _, name, rest = printed.rpartition(kind)
    for kinds, pattern, sentence in RULES:
        if kind in kinds.split("|") and (found := re.search(pattern, name + rest)):
            return {"text": sentence["text"], "values": dict(found.groupdict())}
    return None
