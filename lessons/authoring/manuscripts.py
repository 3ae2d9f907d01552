"""A lesson's source as it is being written."""

from dataclasses import dataclass

from django.db import transaction
from django.db.models import F

from lessons.catalog.ids import with_ids
from lessons.catalog.models import Lesson, Manuscript, Revision
from lessons.catalog.sheets import manuscript_sheet
from lessons.catalog.sources import as_typed, directives_of, files_used
from lessons.format.problems import Problem, SourceError
from lessons.grading.verdicts import GradingUnavailable
from lessons.work.models import Attempt, Work
from lessons.work.sitting import student_seed
from lessons.work.terms import PREVIEW


@dataclass(frozen=True)
class Typed:
    """Text from an editor's tab, with the version that the tab last saw."""

    source: str
    version: int
    writer: str = ""
    sequence: int = 0


class Overtaken(Exception):
    """Somebody else has saved since."""

    def __init__(self, manuscript: Manuscript) -> None:
        self.manuscript = manuscript


@transaction.atomic
def save_manuscript(lesson: Lesson, typed: Typed) -> Manuscript:
    manuscript, source = Manuscript.objects.select_for_update().get(lesson=lesson), as_typed(typed.source)
    same_tab = bool(typed.writer) and typed.writer == manuscript.writer
    if same_tab and typed.sequence < manuscript.sequence:
        return manuscript
    if source != manuscript.source:
        if typed.version != manuscript.version and not same_tab:
            raise Overtaken(manuscript)
        _forget_outdated_tries(lesson, manuscript.source, source)
        manuscript.source, manuscript.version = source, manuscript.version + 1
    manuscript.writer, manuscript.sequence = typed.writer, typed.sequence
    manuscript.save()
    return manuscript


def replace_manuscript(lesson: Lesson, source: str) -> None:
    """For an import or a restored revision. An open editor learns of it at its next save."""
    Manuscript.objects.get_or_create(lesson=lesson, defaults={"source": source})
    outdated = Manuscript.objects.filter(lesson=lesson).exclude(source=source)
    if outdated.update(source=source, version=F("version") + 1, writer=""):
        lesson.work.filter(scope=PREVIEW).delete()


def mistakes_in(lesson: Lesson, user_id: object) -> list[Problem]:
    """What keeps this author's preview from showing. Publishing tries the code as well."""
    try:
        manuscript_sheet(lesson).blocks_for(student_seed(user_id, lesson.pk))
    except SourceError as error:
        return error.problems
    except GradingUnavailable:
        pass  # No mistake of the author's. The preview says that the server is busy.
    return []


def differs_from(revision: Revision, source: str, files: dict[str, str]) -> bool:
    """A file that only other lessons use makes no difference."""
    return source != revision.source or not files_used(source, revision.files).items() <= files.items()


def _forget_outdated_tries(lesson: Lesson, before: str, after: str) -> None:
    """A changed block starts afresh in the preview. What was typed into a table stays, to be checked again."""
    tries = lesson.work.filter(scope=PREVIEW)
    if not tries.exists():
        return
    old, new = ({block.option("id"): block for block in directives_of(with_ids(text))} for text in (before, after))
    unchanged = [name for name in old if name in new and old[name].content == new[name].content]
    tables = [name for name in old if name in new and old[name].name == new[name].name == "table"]
    outdated = tries.exclude(block__in=unchanged)
    outdated.exclude(block__in=tables).delete()
    Attempt.objects.filter(work__in=outdated).delete()
    outdated.update(parts={}, points=None, revealed=[], status=Work.Status.STARTED, finished=False)
