"""Column kind `term`: one technical term, in any letter case and inflection."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from lessons.grading.matchers import feedback
from lessons.grading.matchers.phrases import Lexicon, Piece, Role, forms, join
from lessons.grading.matchers.remarks import split_remark
from lessons.grading.matchers.spelling import share_a_stem, typos
from lessons.grading.matchers.vocabulary import ALTERNATIVES, FILLERS, NEGATIONS, REASONS
from lessons.grading.text import unwrap, words
from lessons.grading.verdicts import Outcome

_ADJECTIVE_ENDINGS = ("e", "em", "en", "er", "es", "n", "s")
# Room for a copied error message.
_LONGEST = 400
_LINKS = ALTERNATIVES | {"/", "=", ">", "→"}


class Term:
    endings: ClassVar[tuple[str, ...]] = ("e", "en", "es", "n", "s")
    fillers: ClassVar[frozenset[str]] = FILLERS
    unclear: ClassVar[Outcome] = feedback.ONE_TERM

    def __init__(self, answers: Sequence[str], rivals: Sequence[str], optional: Sequence[str]) -> None:
        self._answers, self._rivals, self._optional = answers, rivals, optional

    # Worked out on first use: an author's preview builds every key and judges with few.
    @cached_property
    def own(self) -> set[str]:
        return set(forms(self._answers))

    @cached_property
    def rivals(self) -> set[str]:
        return set(forms(self._rivals)) - self.own

    @cached_property
    def lexicon(self) -> Lexicon:
        optional = forms(self._optional)
        glued = [pair for word in optional if word.isalpha() for own in self.own for pair in (word + own, own + word)]
        # Later entries win: what an author wrote out outranks a form that we derived.
        return Lexicon(
            dict.fromkeys(self.fillers, Role.FILLER)
            | dict.fromkeys(forms(self._rivals, self.endings), Role.RIVAL)
            | dict.fromkeys(forms(self._optional, _ADJECTIVE_ENDINGS), Role.FILLER)
            | dict.fromkeys(forms(self._answers, self.endings) + glued, Role.OWN)
            | dict.fromkeys(self.rivals.difference(optional), Role.RIVAL)
        )

    def accepts(self, answer: str) -> bool:
        answer, pieces = self.read(answer)
        return _only_own(pieces) or self.is_explained(answer, pieces)

    def objection(self, answer: str) -> Outcome:
        answer, pieces = self.read(answer)
        if not pieces or any(piece.text in _LINKS for piece in pieces):
            return self.unclear
        if len(pieces) == 2 and pieces[0].text in NEGATIONS and pieces[1].role is Role.OWN:
            return feedback.WRONG
        if all(piece.role is Role.OTHER for piece in pieces):
            return self._object_to_unknown(answer, pieces)
        if len(pieces) == 1:
            return feedback.WRONG
        return feedback.NEAR_MISS if self._is_misspelt(join(piece.text for piece in pieces)) else self.unclear

    def read(self, answer: str) -> tuple[str, list[Piece]]:
        """The bare answer and its pieces. One that is too long says nothing."""
        bare = unwrap(answer) if len(answer) <= _LONGEST else ""
        return bare, self.lexicon.find(bare)

    def is_explained(self, answer: str, pieces: list[Piece]) -> bool:
        """The answer, and then a sentence about it that offers no second answer."""
        head, remark = split_remark(answer)
        if not remark or has_second_answer(pieces) or not _only_own(self.lexicon.find(head)):
            return False
        said = words(remark)
        if said and (said[0] in REASONS or said[:2] in (["z", "b"], ["e", "g"])):
            return True
        return len(said) > 2 and said[0] not in NEGATIONS and not re.search(r"[,;/]", remark)

    def _object_to_unknown(self, answer: str, pieces: list[Piece]) -> Outcome:
        typed = join(piece.text for piece in pieces)
        if self._is_misspelt(typed) or self._is_misspelt(join(words(answer))):
            return feedback.NEAR_MISS
        if len(pieces) > 2 or re.search(r"\w[,;] ", answer) or any(share_a_stem(typed, own) for own in self.own):
            return self.unclear
        return feedback.WRONG

    def _is_misspelt(self, typed: str) -> bool:
        own, rival = (
            min((count for meant in side if (count := typos(typed, meant)) is not None), default=len(typed) + 1)
            for side in (self.own, self.rivals)
        )
        return own < rival


def _only_own(pieces: list[Piece]) -> bool:
    """Synonyms may stand together: `Drosselung / Throttling`."""
    named = [piece for piece in pieces if piece.role is Role.OWN or piece.text not in _LINKS]
    return bool(named) and all(piece.role is Role.OWN for piece in named) and pieces[0].role is Role.OWN


def has_second_answer(pieces: list[Piece]) -> bool:
    return any(piece.role is Role.RIVAL or piece.text in ALTERNATIVES for piece in pieces)
