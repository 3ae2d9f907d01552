"""Which grade a share of the points earns."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache

from lernblatt.classroom.gradebook.models import Grading
from lernblatt.classroom.gradebook.own_scale import Step, read_steps
from lernblatt.classroom.groups.models import Group


@dataclass(frozen=True, eq=False)
class Scale:
    # The best grade first, and the last from 0%.
    steps: tuple[Step, ...]

    @cached_property
    def _least_shares(self) -> list[tuple[int, int, str]]:
        return [(*(Fraction(step.percent) / 100).as_integer_ratio(), step.grade) for step in self.steps]

    def grade(self, share: Fraction) -> str:
        reached, whole = share.as_integer_ratio()
        return next(grade for least, of, grade in self._least_shares if reached * of >= least * whole)


def _scale(grades: str, *percents: int) -> Scale:
    return Scale(tuple(map(Step, grades.split(), map(Decimal, percents))))


SCALES: dict[str, Scale] = {
    Grading.Kind.IHK: _scale("1 2 3 4 5 6", 92, 81, 67, 50, 30, 0),
    Grading.Kind.FIFTEEN: _scale("15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 0", *range(95, 39, -5), 33, 27, 20, 0),
    Grading.Kind.UNIVERSITY: _scale("1,0 1,3 1,7 2,0 2,3 2,7 3,0 3,3 3,7 4,0 5,0", *range(95, 49, -5), 0),
}


def grading_of(group: Group) -> Grading:
    return getattr(group, "grading", None) or Grading(group=group)


def scale_of(group: Group) -> Scale:
    grading = grading_of(group)
    return SCALES.get(grading.kind) or _own_scale(grading.own)


@lru_cache(maxsize=256)
def _own_scale(text: str) -> Scale:
    return Scale(read_steps(text))
