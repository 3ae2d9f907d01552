"""The addresses of one block. Each carries the scope, so that an old page writes to the work that it shows."""

from dataclasses import dataclass
from typing import Self
from urllib.parse import urlencode

from django.urls import reverse

from lessons.work.sitting import Sitting


@dataclass(frozen=True)
class Addresses:
    slug: str
    scope: str
    block_id: str

    @classmethod
    def of(cls, sitting: Sitting, block_id: str) -> Self:
        return cls(sitting.lesson.slug, sitting.terms.scope, block_id)

    @property
    def lesson(self) -> str:
        return self.to("lesson")

    @property
    def back(self) -> str:
        return f"{self.lesson}#{self.block_id}"

    def to(self, name: str, *more: object) -> str:
        return f"{reverse(f'lessons:{name}', args=[self.slug, *more])}?{urlencode({'scope': self.scope})}"

    def __getitem__(self, name: str) -> str:
        """For templates: `urls.check`, `urls.draft` and so on."""
        if name not in ("draft", "check", "run", "result", "hint", "solution", "history"):
            raise KeyError(name)
        return self.to(name, self.block_id)
