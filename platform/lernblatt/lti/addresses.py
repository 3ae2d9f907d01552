from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse


@dataclass(frozen=True)
class ToolAddresses:
    """The site's addresses as a platform needs them."""

    site: str

    @classmethod
    def of(cls, request: HttpRequest) -> "ToolAddresses":
        return cls(settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}")

    @property
    def login(self) -> str:
        return self.site + reverse("lti:login")

    @property
    def launch(self) -> str:
        return self.site + reverse("lti:launch")

    @property
    def key_set(self) -> str:
        return self.site + reverse("lti:jwks")
