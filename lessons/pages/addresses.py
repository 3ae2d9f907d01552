"""The addresses of one block. Each carries the scope, so that an old page writes to the work that it shows."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Self
from urllib.parse import urlencode

from django.conf import settings
from django.shortcuts import resolve_url
from django.urls import get_script_prefix, reverse

from lessons.work.sitting import Sitting

# The page's own element ids. Those that blocks add have a dot, which no block's id has.
_TAKEN = re.compile(r"content|request-failed|reader-.*|section-\d+|id_.*")


def anchor_of(block_id: str) -> str:
    return f"{block_id}.block" if _TAKEN.fullmatch(block_id) else block_id


@dataclass(frozen=True)
class Addresses:
    slug: str
    scope: str
    block_id: str = ""

    @classmethod
    def of(cls, sitting: Sitting, block_id: str = "") -> Self:
        return cls(sitting.lesson.slug, sitting.terms.scope, block_id)

    @property
    def lesson(self) -> str:
        return self.to("lesson")

    @property
    def anchor(self) -> str:
        return anchor_of(self.block_id)

    @property
    def back(self) -> str:
        return f"{self.lesson}#{self.anchor}"

    @property
    def login(self) -> str:
        # Without a scope, the policy picks the one that fits whoever logs in.
        lesson = self.lesson if self.scope else reverse("lessons:lesson", args=[self.slug])
        return f"{resolve_url(settings.LOGIN_URL)}?{urlencode({'next': lesson})}"

    def to(self, name: str, *more: object) -> str:
        return _address(get_script_prefix(), name, (self.slug, *more), self.scope)

    def __getitem__(self, name: str) -> str:
        """For templates: `urls.check`, `urls.worksheet` and so on."""
        if name in ("draft", "check", "run", "result", "hint", "solution", "history"):
            return self.to(name, self.block_id)
        if name in ("worksheet", "copy"):
            return self.to(name)
        raise KeyError(name)


@lru_cache(maxsize=4096)
def _address(prefix: str, name: str, args: tuple[object, ...], scope: str) -> str:
    return f"{reverse(f'lessons:{name}', args=args)}?{urlencode({'scope': scope})}"
