"""The site as a WSGI application, with its static files."""

import gc
import os
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import reverse
from whitenoise import WhiteNoise

from lernblatt.operations.static_files import collect_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "lernblatt.settings")
_site = get_wsgi_application()
collect_static_files()
# Imports every view now, so that the first visitors do not wait for it.
reverse("operations:health")
# What is loaded by now stays, so the collector need not look at it. At the default of 700 new objects it would run
# several times in each request, and hundreds of times for a gradebook.
gc.freeze()
gc.set_threshold(20_000)

# Around Django, not among its middleware: a file then costs no request object, and a page one dictionary lookup.
application: WSGIApplication = WhiteNoise(
    _site,
    root=settings.STATIC_ROOT,
    prefix=settings.STATIC_URL,
    immutable_file_test=lambda path, url: True,
    allow_all_origins=False,
)
