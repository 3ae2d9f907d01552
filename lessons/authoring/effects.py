"""What publishing a manuscript would do to the work that students have stored."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from django.db.models import Count, QuerySet

from lessons.catalog.files import stored_files
from lessons.catalog.models import Lesson
from lessons.catalog.recounting import batches
from lessons.catalog.sources import directives_of, files_used
from lessons.format.blocks.base import Block, Task
from lessons.format.directives import Directive
from lessons.format.sheet import compile_sheet
from lessons.work.models import Attempt, Work
from lessons.work.policy import get_policy
from lessons.work.regrading import regrade
from lessons.work.sitting import Sitting
from lessons.work.terms import PREVIEW

# For all blocks together. Past it, the figures are those of the first students, and say so.
TRIAL_SECONDS = 20
# These parts of a block of code have no say in a verdict.
_UNGRADED = ("hint", "starter", "mistake")


@dataclass
class Effect:
    """On one block that somebody has worked on. It is stored as JSON."""

    block: str
    title: str
    students: int
    removed: bool = False
    removed_blanks: list[str] = field(default_factory=list)
    kept_attempts: int = 0
    points: list[str] = field(default_factory=list)
    # Old answers were given for other numbers, so grading them again is rarely fair.
    new_values: bool = False
    # What regrading would do, as far as it was tried.
    offers_regrade: bool = False
    tried_all: bool = True
    verdicts: int = 0
    gains: int = 0
    losses: int = 0


def effects_of(lesson: Lesson, source: str, files: Mapping[str, str]) -> list[Effect]:
    work = lesson.work.exclude(scope=PREVIEW)
    students = dict(work.values_list("block").annotate(Count("user", distinct=True)))
    if not students or not (published := lesson.revisions.first()):
        return []
    sheet, until = compile_sheet(source, stored_files(files)), time.monotonic() + TRIAL_SECONDS
    sittings = [replace(sitting, sheet=sheet) for sitting in get_policy().sittings(lesson)]
    before, after = _grading_sources(published.source, published.files), _grading_sources(source, files)
    effects = []
    for name in [block.id for block in lesson.sheet.blocks if block.id in students]:
        old, new = lesson.sheet.block(name), sheet.block(name)
        assert old
        effect = Effect(name, old.title or name, students[name])
        unaffected = replace(effect)
        _note_shape(effect, old, new, work.filter(block=name))
        if isinstance(new, Task) and not effect.removed and before[name] != after[name]:
            effect.new_values = before[name][0] != after[name][0]
            _try_regrading(effect, sittings, until)
        if effect != unaffected:
            effects.append(effect)
    return effects


def _note_shape(effect: Effect, old: Block, new: Block | None, work: QuerySet[Work]) -> None:
    attempts = Attempt.objects.filter(work__in=work)
    if not new or not set(old.fields) & set(new.fields):
        effect.removed, effect.kept_attempts = True, attempts.count()
    elif isinstance(old, Task) and isinstance(new, Task):
        gone = sorted(set(old.fields) - set(new.fields))
        effect.removed_blanks = [old.label(part) or part for part in gone]
        effect.kept_attempts = attempts.filter(part__in=gone).count()
        if old.points != new.points:
            effect.points = [str(old.points), str(new.points)]


def _try_regrading(effect: Effect, sittings: Sequence[Sitting], until: float) -> None:
    for batch in batches(sittings, [effect.block]):
        if time.monotonic() > until:
            effect.tried_all = False
            break
        for change in regrade(batch, [effect.block], save=False):
            if change.regrades:
                difference = (change.work.points or Decimal()) - (change.points_before or Decimal())
                effect.verdicts += len(change.regrades)
                effect.gains += difference > 0
                effect.losses += difference < 0
    effect.offers_regrade = effect.verdicts > 0 or not effect.tried_all


def _grading_sources(source: str, files: Mapping[str, str]) -> dict[str, tuple[object, object]]:
    """By block: what draws its numbers, and what else decides its verdicts."""
    return {
        block.option("id"): ([part.code for part in block.parts("values")], _keys(block, files))
        for block in directives_of(source)
    }


def _keys(block: Directive, files: Mapping[str, str]) -> object:
    if block.name == "table":
        return block.content
    parts = [part for part in block.pieces if isinstance(part, Directive) and part.name not in _UNGRADED]
    return block.name, [(part.name, part.title, part.content) for part in parts], files_used(block.content, files)
