"""A course's images and data in the database."""

import hashlib
from collections.abc import Iterable, Mapping
from itertools import chain

from django.db import transaction
from django.urls import reverse

from lessons.catalog.models import Course, File, Proof, Revision
from lessons.format.context import Files


@transaction.atomic
def store_files(contents: Mapping[str, bytes]) -> dict[str, str]:
    """Returns the digests by name. Record them in the same transaction, or the files count as unused."""
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    known = _locked(digests.values())
    new = {digests[name]: content for name, content in contents.items() if digests[name] not in known}
    File.objects.bulk_create([File(digest, content) for digest, content in new.items()], 1, ignore_conflicts=True)
    return digests


@transaction.atomic
def delete_unused_files(digests: Iterable[str]) -> None:
    """Of these, deletes those that no course, revision or proof has."""
    if not (unused := _locked(digests)):
        return
    for files in chain(
        Course.objects.values_list("files", flat=True).iterator(),
        Course.objects.values_list("originals", flat=True).iterator(),
        Proof.objects.values_list("files", flat=True).iterator(),
        Revision.objects.order_by().values_list("files", flat=True).distinct().iterator(),
    ):
        unused.difference_update(files.values())
    File.objects.filter(pk__in=unused).delete()


def _locked(digests: Iterable[str]) -> set[str]:
    # So that one course does not lose a file that it is taking up just as another lets go of it.
    return set(File.objects.select_for_update().filter(pk__in=set(digests)).order_by("pk").values_list("pk", flat=True))


def stored_files(digests: Mapping[str, str]) -> Files:
    return Files(
        names=digests,
        read=lambda name: bytes(File.objects.get(pk=digests[name]).content),
        url=lambda name: reverse("lessons:image", args=[digests[name], name.rpartition(".")[2].lower()]),
    )
