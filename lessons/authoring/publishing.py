"""From a manuscript to a revision: first a proof, which a job checks, then the author's word."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django_tasks import task

from lessons.authoring.effects import effects_of
from lessons.authoring.files import changing_files
from lessons.authoring.manuscripts import replace_manuscript
from lessons.authoring.refusal import Refusal
from lessons.catalog.files import delete_unused_files, stored_files
from lessons.catalog.ids import with_lasting_ids
from lessons.catalog.models import Lesson, Manuscript, Proof, Revision
from lessons.catalog.recounting import start_recount
from lessons.catalog.revisions import add_revision
from lessons.catalog.sheets import digest_of
from lessons.catalog.sources import files_used
from lessons.format.checks import check_source

CHECK_SECONDS = 120


def make_proof(lesson: Lesson) -> Proof:
    """A lesson has one proof, so asking again and again cannot fill the job queue with checks."""
    with transaction.atomic():
        manuscript = _locked_manuscript(lesson)
        files = manuscript.lesson.course.files
        if outdated := Proof.objects.filter(lesson=lesson).first():
            outdated.delete()
            delete_unused_files(set(outdated.files.values()) - set(files.values()))
        return Proof.objects.create(lesson=lesson, basis=_basis(manuscript), source=manuscript.source, files=files)


@task(priority=10)
def check_proof(proof_id: int) -> None:
    unchecked = Proof.objects.filter(pk=proof_id, state=Proof.State.CHECKING)
    if not (proof := unchecked.select_related("lesson__course").first()):
        return
    try:
        source = with_lasting_ids(proof.source, proof.lesson)
        problems = check_source(source, stored_files(proof.files), CHECK_SECONDS)
        effects = [] if problems else effects_of(proof.lesson, source, proof.files)
    except Exception:
        unchecked.update(state=Proof.State.FAILED)
        raise
    unchecked.update(
        state=Proof.State.CHECKED,
        source=source,
        problems=[asdict(problem) for problem in problems],
        effects=[asdict(effect) for effect in effects],
    )


def is_current(proof: Proof) -> bool:
    return proof.basis == _basis(Manuscript.objects.select_related("lesson__course").get(lesson=proof.lesson_id))


@transaction.atomic
def publish(proof: Proof, author: Any, regraded: Collection[str] = ()) -> Revision | None:
    """Publishes exactly what was checked. Returns None if that is what readers see already."""
    manuscript = _locked_manuscript(proof.lesson)
    if proof.state != Proof.State.CHECKED or proof.problems or proof.basis != _basis(manuscript):
        raise Refusal(_("The lesson has changed since it was checked, so it was not published. Check it again."))
    lesson = manuscript.lesson
    revision = add_revision(lesson, proof.source, proof.files, author)
    replace_manuscript(lesson, proof.source)
    if revision:
        start_recount(lesson, [effect["block"] for effect in proof.effects if effect["block"] in regraded])
    proof.delete()
    return revision


@transaction.atomic
def restore(revision: Revision) -> None:
    """Makes it the manuscript, with the files that it uses. It reaches readers as any other change does."""
    with changing_files(revision.lesson.course) as files:
        files.update(revision.files | files | files_used(revision.source, revision.files))
    replace_manuscript(revision.lesson, revision.source)


def _locked_manuscript(lesson: Lesson) -> Manuscript:
    # The lesson is read after the lock is held, so that it shows what a co-author has just published.
    return Manuscript.objects.select_for_update().get(lesson=lesson.pk)


def _basis(manuscript: Manuscript) -> str:
    lesson = manuscript.lesson
    return digest_of(lesson.digest + manuscript.source, lesson.course.files)
