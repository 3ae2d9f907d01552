"""The outcomes of table answers. None of their sentences depends on the key, so none can give it away."""

from lessons.grading.verdicts import Outcome, Verdict
from lessons.wording import message

RIGHT = Outcome(Verdict.RIGHT)
WRONG = Outcome(Verdict.WRONG)
REVIEW = Outcome(Verdict.REVIEW)

EMPTY = Outcome(Verdict.UNCLEAR, message("Please type an answer."))
NEAR_MISS = Outcome(Verdict.UNCLEAR, message("Please check your spelling."))
ONE_TERM = Outcome(Verdict.UNCLEAR, message("Which technical term do you mean? Please give exactly one, in full."))
ONE_CODE = Outcome(Verdict.UNCLEAR, message("Please give exactly one code, in full and with nothing else."))
ONE_CHOICE = Outcome(Verdict.UNCLEAR, message("Please choose exactly one of the options."))
ONE_NUMBER = Outcome(Verdict.UNCLEAR, message("Please give exactly one number as your result."))
OTHER_UNIT = Outcome(Verdict.UNCLEAR, message("This unit does not fit here. Please check it."))
NO_ARITHMETIC = Outcome(Verdict.UNCLEAR, message("Please work it out and give the result."))
SEPARATOR = Outcome(
    Verdict.UNCLEAR,
    message("A number like 1.000 or 1,000 can be read in two ways. Please write it without a thousands separator."),
)
