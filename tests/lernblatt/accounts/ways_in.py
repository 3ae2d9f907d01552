from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

PASSWORD = "drei gelbe Enten"
CHOSEN = {"password": PASSWORD, "repeated": PASSWORD}


def logged_in(user):
    client = Client()
    client.force_login(user)
    return client


def who_is(client):
    """The account that the site takes this client for, or None."""
    client.get(reverse("accounts:account"))
    user = get_user(client)
    return user if user.is_authenticated else None


def try_login(name, password=PASSWORD):
    client = Client()
    client.post(reverse("accounts:login"), {"username": name, "password": password})
    return who_is(client)


def use_slip(code, client=None, **request):
    client = client or Client()
    client.post(reverse("accounts:slip", query={"code": code}), CHOSEN, **request)
    return who_is(client)


def codes_on(sheet):
    return {slip.user: slip.code for slip, _qr in sheet.context["slips"]}
