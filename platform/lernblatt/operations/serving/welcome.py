"""What the terminal shows once the site answers."""

import io

import segno
from django.conf import settings
from django.utils.translation import gettext as _

from lernblatt.addresses import EVERY_INTERFACE, http_url, own_host, site_urls

Login = tuple[str, str, str]


def welcome(host: str, port: int, first_teacher_path: str | None, demo_logins: list[Login]) -> str:
    url, *others = site_urls(host, port)
    paragraphs = [_("Lernblatt is running at %(url)s") % {"url": f"{url}/"}]
    if host in EVERY_INTERFACE and not settings.PUBLIC_URL:
        paragraphs += _for_the_class(url, others, own_url=http_url(own_host(host), port))
    if first_teacher_path:
        paragraphs.append(_("Create the first teacher's account with this link. It works once:"))
        paragraphs[-1] += f"\n  {url}{first_teacher_path}"
    if demo_logins:
        paragraphs.append(_("This is a demo. All its people and their work are invented. Log in as:"))
        for label, login, password in demo_logins:
            line = _("%(label)s: login name %(login)s, password %(password)s")
            paragraphs[-1] += "\n  " + line % {"label": label, "login": login, "password": password}
    paragraphs.append(_("The data folder is %(folder)s. Stop with Ctrl+C.") % {"folder": settings.DATA_DIR})
    return "\n" + "\n\n".join(paragraphs) + "\n"


def _for_the_class(url: str, others: list[str], own_url: str) -> list[str]:
    if url == own_url:
        return [_("This computer is in no network, so the class cannot reach it yet.")]
    code = io.StringIO()
    segno.make_qr(f"{url}/").terminal(code, compact=True, border=2)
    paragraphs = [_("The class opens that address or scans this code:") + "\n" + code.getvalue().rstrip("\n")]
    if others:
        paragraphs.append(_("If that does not work, try: %(urls)s") % {"urls": "  ".join(others)})
    return paragraphs
