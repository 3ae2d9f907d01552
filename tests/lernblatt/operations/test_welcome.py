import socket
from types import SimpleNamespace

import psutil
import pytest
from django.core.management import CommandError

from lernblatt.operations.serving.preflight import check_public_url
from lernblatt.operations.serving.welcome import welcome


def plug_in(monkeypatch, **interfaces):
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in interfaces.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=True) for name in interfaces})


def test_a_laptop_shows_the_address_of_its_wifi_with_a_qr_code(monkeypatch):
    plug_in(monkeypatch, lo="127.0.0.1", docker0="198.51.100.1", wlan0="192.0.2.7")

    text = welcome("0.0.0.0", 8000, None, [])

    assert "läuft unter http://192.0.2.7:8000/" in text
    assert "█" in text
    assert "versuchen Sie: http://198.51.100.1:8000" in text


def test_a_laptop_without_a_network_says_so(monkeypatch):
    plug_in(monkeypatch, lo="127.0.0.1")

    assert "in keinem Netzwerk" in welcome("0.0.0.0", 8000, None, [])


@pytest.mark.parametrize("url", ["lernblatt.example.org", "https://example.org/lernblatt"])
def test_a_public_url_that_cannot_work_is_refused(settings, url):
    settings.PUBLIC_URL = url

    with pytest.raises(CommandError, match="LERNBLATT_URL muss aussehen wie"):
        check_public_url()
