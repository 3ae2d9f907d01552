"""An author's steps, through the pages."""

from django.test import TestCase
from django.urls import reverse

from lessons.authoring.manuscripts import replace_manuscript
from lessons.catalog.models import Proof

HEAD = "---\ntitle: Europa\n---\n"
TABLE = """:::{table} Städte
:id: staedte

| Land | Stadt {#stadt} |
|---|---|
| Italien {#it} | [[Mailand]] |
| Spanien {#es} | [[Madrid]] |
:::
"""


def url(name, thing, *more):
    return reverse(f"lessons:author-{name}", args=[thing.slug, *more])


def check(client, lesson, body):
    """Returns the page that offers to publish."""
    replace_manuscript(lesson, HEAD + body)
    return client.post(url("proof", lesson), follow=True)


def confirm(client, lesson, *regraded):
    with TestCase.captureOnCommitCallbacks(execute=True):
        page = client.post(url("publish", lesson, Proof.objects.get().pk), {"regrade": regraded}, follow=True)
    lesson.refresh_from_db()
    return page


def publish(client, lesson, body):
    check(client, lesson, body)
    return confirm(client, lesson)
