"""Where the site can be reached."""

import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import psutil
from django.conf import settings
from django.http import HttpRequest

EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Interfaces of containers, virtual machines and VPNs, which a class cannot reach.
VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "wg",
)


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


def own_host(host: str) -> str:
    return EVERY_INTERFACE.get(host, host)


def is_listening(host: str, port: int) -> bool:
    try:
        # Windows takes two seconds to report a closed port, while an open one of this computer answers at once.
        socket.create_connection((own_host(host), port), timeout=0.2).close()
    except OSError:
        return False
    return True


def site_urls(host: str, port: int) -> list[str]:
    """The addresses to give to people, the likeliest first."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    hosts = (network_addresses() if host in EVERY_INTERFACE else []) or [own_host(host)]
    return [http_url(host, port) for host in hosts]


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses that others may reach, read from its interfaces without sending anything."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(VIRTUAL), entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and _leaves_this_computer(entry.address)
    ]
    return [address for is_virtual, address in sorted(found, key=lambda candidate: candidate[0])]


def _leaves_this_computer(address: str) -> bool:
    return not (ip_address(address).is_loopback or ip_address(address).is_link_local)
