"""The site, plus a page that uses every part of the kit and some that fail."""

from pathlib import Path

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from lernblatt.urls import *  # noqa: F403
from lernblatt.urls import urlpatterns as site


class SampleForm(forms.Form):
    name = forms.CharField(help_text="So heißt die Gruppe.")
    mode = forms.ChoiceField(choices={"a": "Übung", "b": "Test"}, widget=forms.RadioSelect, help_text="Wählen Sie.")
    late = forms.BooleanField(label="Späte Abgabe erlauben", required=False, help_text="Wird markiert.")
    file = forms.FileField(required=False)
    note = forms.CharField(widget=forms.Textarea({"rows": 2}), required=False)


def kit(request):
    template = engines["django"].from_string(Path(__file__).with_name("kit.html").read_text("utf-8"))
    context = {"form": SampleForm({"mode": "a"}), "verdicts": ["right", "wrong", "unclear", "review"]}
    return HttpResponse(template.render(context, request))


def fail(request, error):
    raise error


urlpatterns = [
    path("kit/", kit),
    path("kit/swap/", lambda request: HttpResponse("Getauscht")),
    path("kit/broken/", lambda request: HttpResponse(status=503)),
    path("kit/crash/", fail, {"error": RuntimeError("a secret")}),
    path("kit/forbidden/", fail, {"error": PermissionDenied()}),
    *site,
]
