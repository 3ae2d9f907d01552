import re
from urllib.parse import urlsplit

DEFAULT_PORTS = {"http": 80, "https": 443}
# Narrow, so that no two parsers disagree about the host, and so that it can stand in a header.
HOST_AND_PORT = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:]+\])(:\d+)?")


def origin_of(url: str) -> str:
    """Scheme, host and port as a browser writes them, or "" for anything but a plain web address."""
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return ""
    found = HOST_AND_PORT.fullmatch(parts.netloc.lower())
    if not found or parts.scheme not in DEFAULT_PORTS:
        return ""
    return f"{parts.scheme}://{found[1]}" + ("" if port in (None, DEFAULT_PORTS[parts.scheme]) else f":{port}")
