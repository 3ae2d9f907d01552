"""A course's images and data in the database."""

import hashlib
from collections.abc import Mapping

from django.urls import reverse

from lessons.catalog.models import File
from lessons.format.context import Files


def digests_of(contents: Mapping[str, bytes]) -> dict[str, str]:
    return {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}


def store_files(contents: Mapping[str, bytes]) -> dict[str, str]:
    digests = digests_of(contents)
    known = set(File.objects.filter(digest__in=digests.values()).values_list("digest", flat=True))
    new = {digests[name]: content for name, content in contents.items() if digests[name] not in known}
    File.objects.bulk_create([File(digest, content) for digest, content in new.items()], 1, ignore_conflicts=True)
    return digests


def stored_files(digests: Mapping[str, str]) -> Files:
    return Files(
        names=digests,
        read=lambda name: bytes(File.objects.get(pk=digests[name]).content),
        url=lambda name: reverse("lessons:image", args=[digests[name], name.rpartition(".")[2].lower()]),
    )
