import segno
from django.http import HttpRequest
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

from lernblatt.addresses import class_address, is_local


class Signpost:
    """Tells the class where to enter a code. No code depends on this address, so each works at the next one too."""

    def __init__(self, request: HttpRequest) -> None:
        self.address = class_address(request) + reverse("groups:code")

    @property
    def to_type(self) -> str:
        # Browsers try HTTPS when no scheme is typed, so only that one can be left out.
        return self.address.removeprefix("https://").removesuffix("/")

    @property
    def only_this_computer(self) -> bool:
        return is_local(self.address)

    def qr_code(self, code: str) -> SafeString:
        # Any mask scans. Searching for the best of eight would take most of the time of a large sheet.
        symbol = segno.make_qr(f"{self.address}?code={code}", mask=2)
        return mark_safe(symbol.svg_inline(omitsize=True, svgclass="qr", lineclass=None, light="#fff"))
