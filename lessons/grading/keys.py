"""A blank's key: what the author accepts, and the verdict that follows for an answer."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from lessons.grading import feedback
from lessons.grading.choices import Choice, pick
from lessons.grading.codes import Name, Source, is_name
from lessons.grading.numbers import Number, display
from lessons.grading.open_answers import Open, OpenMistake
from lessons.grading.rules import MAX_ENTRIES, BadKey, Mistake, Rules, read_rules
from lessons.grading.technical_terms import Term
from lessons.grading.text import canonical, clean
from lessons.grading.verdicts import Outcome, Verdict
from lessons.wording import Message, message, verbatim

COLUMN_KINDS = ("term", "code", "number", "choice", "open")
MAX_ANSWER_LENGTH = 2000
TOO_LONG = message("An answer can have at most %(limit)s characters.", limit=MAX_ANSWER_LENGTH)


class Matcher(Protocol):
    def compare(self, answer: str) -> Outcome:
        """Judges cleaned text that is not empty."""


class Key:
    def __init__(self, kind: str, answers: Sequence[str], detail: str, rules: Rules, lang: str) -> None:
        self.kind, self._rules, self._lang = kind, rules, lang
        self.unit = detail.strip() if kind == "number" else ""
        self.choices = tuple(filter(None, map(str.strip, detail.split(";")))) if kind == "choice" else ()
        self.solution = display(answers[0], self.unit, lang) if kind == "number" else answers[0]
        self._answers = (*answers, *rules.also)
        self.mistakes = self._without_own(rules.mistakes)
        self._rivals = [answer for mistake in self.mistakes for answer in mistake.answers]
        self._matcher = self._matcher_for(self._answers, self._rivals)
        self._hints = [
            (
                OpenMistake(mistake) if kind == "open" else self._matcher_for(mistake.answers, self._answers),
                mistake.hint,
            )
            for mistake in self.mistakes
        ]

    def judge(self, answer: str, *, accepted: Sequence[str] = (), lenient_spelling: bool = False) -> Outcome:
        """`accepted` are a teacher's extra answers. `lenient_spelling` makes a near miss of a term right."""
        if len(answer) > MAX_ANSWER_LENGTH:
            return Outcome(Verdict.UNCLEAR, TOO_LONG)
        if not (text := clean(answer)):
            return feedback.EMPTY
        if canonical(text) in map(canonical, accepted) or (self.kind == "term" and text in self._answers):
            return feedback.RIGHT
        outcome = self._matcher.compare(text)
        if accepted and self.kind == "term" and outcome is not feedback.RIGHT:
            outcome = self._matcher_for((*self._answers, *accepted), self._rivals).compare(text)
        if outcome is feedback.RIGHT:
            return outcome
        for matcher, hint in self._hints:
            if matcher.compare(text) is feedback.RIGHT:
                return Outcome(Verdict.WRONG, verbatim(hint))
        if lenient_spelling and self.kind == "term" and outcome is feedback.NEAR_MISS:
            return feedback.RIGHT
        return outcome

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

    def _without_own(self, mistakes: Sequence[Mistake]) -> tuple[Mistake, ...]:
        """A column's mistake can be one row's answer. There, the whole entry does not apply."""
        solution = canonical(self._answers[0])
        return tuple(mistake for mistake in mistakes if solution not in map(canonical, mistake.answers))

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
                options = [answer for answer in answers if answer not in rules.also]
                self._check_choices(options)
                return Choice(options, self.choices, [answer for answer in answers if answer in rules.also])
        return Open(answers, rules)

    def _check_choices(self, answers: Sequence[str]) -> None:
        if len(self.choices) < 2:
            raise BadKey(message("A `choice` column needs at least two options, separated by `;`."))
        if unknown := [answer for answer in answers if pick(answer, self.choices) is None]:
            options = "; ".join(self.choices)
            raise BadKey(
                message("`%(answer)s` is not among the options: %(options)s.", answer=unknown[0], options=options)
            )


def make_key(kind: str, answers: Sequence[str], detail: str, rules: Mapping[str, Any], lang: str) -> Key:
    """`detail` is what follows the kind in the column's header: a unit, or the options. Raises `BadKey`."""
    if kind not in COLUMN_KINDS:
        known = ", ".join(COLUMN_KINDS)
        raise BadKey(message("There is no column kind `%(kind)s`. The kinds are: %(known)s.", kind=kind, known=known))
    given = [answer.strip() for answer in answers if clean(answer)]
    if not given:
        raise BadKey(message("This blank has no answer. Write one between `[[` and `]]`."))
    if any(len(answer) > MAX_ANSWER_LENGTH for answer in given):
        raise BadKey(TOO_LONG)
    if len(given) > MAX_ENTRIES:
        raise BadKey(message("`%(rule)s` can have at most %(limit)s entries.", rule="[[…]]", limit=MAX_ENTRIES))
    return Key(kind, given, detail, read_rules(kind, rules), lang)
