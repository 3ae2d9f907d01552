from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from lernblatt.operations.serving.addresses import EVERY_INTERFACE, site_urls


def class_address(request: HttpRequest) -> str:
    """Where other people reach the site now. A teacher on her own laptop browses 127.0.0.1, which they cannot."""
    browsed = f"{request.scheme}://{request.get_host()}"
    listens_on = request.META["SERVER_NAME"]
    if settings.PUBLIC_URL or (listens_on in EVERY_INTERFACE and is_local(browsed)):
        return site_urls(listens_on, int(request.get_port()))[0]
    return browsed


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback or host in EVERY_INTERFACE
    except ValueError:
        return host == "localhost"
