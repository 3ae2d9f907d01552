"""Column kind `code`: a name or number that a program gives, or a short piece of source code."""

import re
from collections.abc import Sequence

from lessons.grading.matchers import feedback
from lessons.grading.matchers.number_words import with_digits
from lessons.grading.matchers.phrases import Piece, Role
from lessons.grading.matchers.terms import Term, has_second_answer
from lessons.grading.matchers.vocabulary import CODE_LABELS, FILLERS, NEGATIONS
from lessons.grading.text import clean, unwrap, words
from lessons.grading.verdicts import Outcome

_LOOKS_LIKE_A_CODE = re.compile(r"\b(?:\d{3,}|[A-Z]\w*[a-z][A-Z]\w*)\b")
# A copied line of output often starts with the function that it is about: `read_file: …`.
_CALLER = re.compile(r"^[a-z][a-z\d_]*: (?=[Cc]ode\b|[Ss]tatus\b)")
_ARROW = re.compile(r"(?<![-=])[-=]+>")
_ENCLOSED = re.compile(r"[(\"']([\w.]+)[)\"']")


def is_name(code: str) -> bool:
    return re.fullmatch(r"[^\W_]+(?:[. ][^\W_]+)*", code) is not None


class Name(Term):
    """A code such as `NotFound` or `404`. It may come with a label, or inside the message that it was copied from."""

    endings = ()
    fillers = FILLERS | CODE_LABELS | {"=", "→", "{", "}", "[", "]"}
    unclear = feedback.ONE_CODE

    def read(self, answer: str) -> tuple[str, list[Piece]]:
        answer = _ARROW.sub("→", _CALLER.sub("", answer))
        return super().read(with_digits(answer) if any(own.isdigit() for own in self.own) else answer)

    def is_explained(self, answer: str, pieces: list[Piece]) -> bool:
        if super().is_explained(answer, pieces) and not self._has_other_code(answer):
            return True
        return len(words(answer)) > 5 and not has_second_answer(pieces) and self._is_quoted(answer)

    def _is_quoted(self, sentence: str) -> bool:
        enclosed = list(_ENCLOSED.finditer(sentence))
        own = next((found for found in enclosed if self._roles_in(found[1]) == {Role.OWN}), None)
        return (
            own is not None
            and NEGATIONS.isdisjoint(words(sentence[: own.start()]))
            and not self._has_other_code(" ".join(found[1] for found in enclosed))
        )

    def _has_other_code(self, text: str) -> bool:
        codes = [code for code in _LOOKS_LIKE_A_CODE.findall(text) if not any(code.lower() in own for own in self.own)]
        return bool(self._roles_in(" ".join(codes)))

    def _roles_in(self, text: str) -> set[Role]:
        return {piece.role for piece in self.lexicon.find(text)}


class Source:
    """Code in which every sign counts. Only the spaces between signs and the kind of quotes are free."""

    def __init__(self, answers: Sequence[str], *, exact_case: bool) -> None:
        self.exact_case = exact_case
        self.own = [self._tokens(clean(answer)) for answer in answers]

    def accepts(self, answer: str) -> bool:
        return any(self._tokens(text) in self.own for text in (answer, answer.removesuffix("."), unwrap(answer)))

    def objection(self, answer: str) -> Outcome:
        typed, *own = ("".join(tokens).lower() for tokens in (self._tokens(unwrap(answer)), *self.own))
        return feedback.NEAR_MISS if typed in own else feedback.WRONG

    def _tokens(self, code: str) -> list[str]:
        code = code.replace("'", '"')
        return re.findall(r'"[^"]*"|\w+|\S', code if self.exact_case else code.lower())
