"""How large a course can be, in the browser and as files."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from lessons.authoring.refusal import Refusal
from lessons.format.limits import MAX_SOURCE_BYTES

MEGABYTE = 1024 * 1024
MAX_FILE_BYTES = 5 * MEGABYTE
MAX_COURSE_BYTES = 50 * MEGABYTE
MAX_FILES = 1000


def check_sizes(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MAX_FILES:
        raise Refusal(_("A course can have %(limit)s files.") % {"limit": MAX_FILES})
    for name, size in sizes.items():
        if size > MAX_FILE_BYTES:
            raise Refusal(_("“%(name)s” is too large. A file can have 5 MB.") % {"name": name[:200]})
    if sum(sizes.values()) > MAX_COURSE_BYTES:
        raise Refusal(_("A course’s files can have 50 MB in all."))


def check_length(source: str, prefix: str = "") -> None:
    if len(source.encode()) > MAX_SOURCE_BYTES:
        raise Refusal(prefix + _("A lesson can have 1 MB of text. Split it into two."))
