"""A blank's key: what the author accepts, and the verdict that follows for an answer."""

from collections.abc import Sequence
from typing import Protocol

from lessons.grading.matchers import feedback
from lessons.grading.matchers.choices import Choice
from lessons.grading.matchers.codes import Name, Source, is_name
from lessons.grading.matchers.numbers import Number, display
from lessons.grading.matchers.open_answers import Open, OpenMistake
from lessons.grading.matchers.terms import Term
from lessons.grading.rules import MAX_ENTRIES, BadKey, Rules, entries, too_many
from lessons.grading.text import canonical, clean
from lessons.grading.verdicts import Outcome, Verdict
from lessons.wording import Message, message, verbatim

MAX_ANSWER_LENGTH = 2000
TOO_LONG = message("An answer can have at most %(limit)s characters.", limit=MAX_ANSWER_LENGTH)


class Matcher(Protocol):
    """Knows some answers in all their spellings. It is given cleaned text that is not empty."""

    def accepts(self, answer: str) -> bool: ...

    def objection(self, answer: str) -> Outcome:
        """For an answer that it does not accept: wrong, unclear, or one for the teacher."""


class Key:
    def __init__(self, kind: str, answers: Sequence[str], detail: str, rules: Rules, lang: str) -> None:
        """`detail` is what follows the kind in the column's header: a unit, or the options. Raises `BadKey`."""
        answers = _checked(answers)
        self.kind, self._rules, self._lang = kind, rules, lang
        self.unit = detail.strip() if kind == "number" else ""
        self.choices = tuple(entries(detail)) if kind == "choice" else ()
        self.solution = display(answers[0], self.unit, lang) if kind == "number" else answers[0]
        self._answers = (*answers, *rules.also)
        # A column's mistake can be one row's answer. There, the whole entry does not apply.
        own = canonical(answers[0])
        self.mistakes = tuple(mistake for mistake in rules.mistakes if own not in map(canonical, mistake.answers))
        self._rivals = [answer for mistake in self.mistakes for answer in mistake.answers]
        self._matcher = self._matcher_for(self._answers, self._rivals)
        self._mistake_matchers = [
            OpenMistake(mistake) if kind == "open" else self._matcher_for(mistake.answers, self._answers)
            for mistake in self.mistakes
        ]

    def judge(self, answer: str, *, accepted: Sequence[str] = (), lenient_spelling: bool = False) -> Outcome:
        """`accepted` are a teacher's extra answers. `lenient_spelling` makes a near miss of a term right."""
        if len(answer) > MAX_ANSWER_LENGTH:
            return Outcome(Verdict.UNCLEAR, TOO_LONG)
        if not (text := clean(answer)):
            return feedback.EMPTY
        is_term, matcher = self.kind == "term", self._matcher
        if (is_term and text in self._answers) or matcher.accepts(text):
            return feedback.RIGHT
        if accepted and canonical(text) in map(canonical, accepted):
            return feedback.RIGHT
        if accepted and is_term:
            matcher = self._matcher_for((*self._answers, *accepted), self._rivals)
            if matcher.accepts(text):
                return feedback.RIGHT
        for mistake, its_matcher in zip(self.mistakes, self._mistake_matchers, strict=True):
            if its_matcher.accepts(text):
                return Outcome(Verdict.WRONG, verbatim(mistake.hint))
        outcome = matcher.objection(text)
        return feedback.RIGHT if lenient_spelling and is_term and outcome is feedback.NEAR_MISS else outcome

    def problems(self) -> list[Message]:
        own = (self.solution, *self._answers[1:])
        return [
            message("The key does not accept its own answer `%(answer)s`.", answer=answer)
            for answer in own
            if self.judge(answer).verdict is not Verdict.RIGHT
        ] + [
            message("The anticipated mistake `%(answer)s` is not marked wrong.", answer=answer)
            for answer in self._rivals
            if self.judge(answer).verdict is not Verdict.WRONG
        ]

    def _matcher_for(self, answers: Sequence[str], rivals: Sequence[str]) -> Matcher:
        rules = self._rules
        match self.kind:
            case "term":
                return Term(answers, rivals, rules.optional)
            case "code" if rules.case == "ignored" and all(map(is_name, answers)):
                return Name(answers, rivals, rules.optional)
            case "code":
                return Source(answers, exact_case=rules.case == "exact")
            case "number":
                return Number(answers, self.unit, rules, self._lang)
            case "choice":
                return Choice(answers, self.choices, rules.also)
        return Open(answers, rules)


def _checked(answers: Sequence[str]) -> list[str]:
    given = [answer.strip() for answer in answers if clean(answer)]
    if not given:
        raise BadKey(message("This blank has no answer. Write one between `[[` and `]]`."))
    if any(len(answer) > MAX_ANSWER_LENGTH for answer in given):
        raise BadKey(TOO_LONG)
    if len(given) > MAX_ENTRIES:
        raise BadKey(too_many("[[…]]"))
    return given
