"""How much one lesson may hold, so that no source can stall the server that compiles and shows it."""

from dataclasses import dataclass

from lessons.format.problems import SourceError
from lessons.wording import Message, message

MAX_SOURCE_BYTES = 1_000_000
MAX_NESTING = 20
MAX_PROBLEMS = 100
MAX_TITLE_LENGTH = 300
# Markdown's inline rules take more than linear time within one paragraph.
MAX_PARAGRAPH_LENGTH = 20_000
MAX_PARTS = 100


@dataclass(frozen=True, eq=False)
class Limit:
    """A sum over the whole lesson."""

    amount: int
    # Only its wording is used: the amount is filled in when it is shown.
    sentence: Message

    def refusal(self, line: int) -> "PastLimit":
        return PastLimit.at(line, {**self.sentence, "values": {"limit": self.amount}})


class PastLimit(SourceError):
    """Ends the reading of the whole lesson, since reading on is what would take too long."""


BLANKS = Limit(2_000, message("A lesson can have %(limit)s blanks."))
BLOCKS = Limit(500, message("A lesson can have %(limit)s blocks."))
RUNNING_BLOCKS = Limit(30, message("A lesson can have %(limit)s exercises, labs and blocks with own numbers."))
TABLE_CELLS = Limit(10_000, message("A lesson's tables can have %(limit)s cells."))
LINES = Limit(30_000, message("A lesson can have %(limit)s lines."))
MARKUP = Limit(40_000, message("A lesson's text can have %(limit)s Markdown signs, such as `*` and `[`."))
ADDRESSES = Limit(500_000, message("The addresses and titles of a lesson's links can have %(limit)s characters."))
FORMULAS = Limit(50_000, message("A lesson's formulas can have %(limit)s characters."))
ANSWERS = Limit(
    150_000, message("A lesson's keys can hold %(limit)s answers and words. A column's rules count for each blank.")
)
DATA = Limit(2_000_000, message("The data files that a lesson uses can have %(limit)s bytes."))


def too_deep() -> Message:
    return message("This is nested more than %(limit)s levels deep.", limit=MAX_NESTING)
