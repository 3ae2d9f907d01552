"""Django's system checks for a site that embeds this app: each names something that docs/embedding.md asks for."""

import re
from collections.abc import Iterator
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core import checks
from django.core.checks import CheckMessage, Error
from django.template import Node, Origin, TemplateDoesNotExist, TemplateSyntaxError, engines
from django.template.backends.django import DjangoTemplates
from django.template.library import SimpleNode
from django.template.loader_tags import BlockNode, ExtendsNode
from django.urls import NoReverseMatch, reverse

APPS = ("django.contrib.auth", "django.contrib.contenttypes", "django.contrib.messages", "django.contrib.staticfiles")
# Each with the words by which a site's own replacement is known.
MIDDLEWARE = {
    "django.contrib.sessions.middleware.SessionMiddleware": "session",
    "django.middleware.csrf.CsrfViewMiddleware": "csrf",
    "django.contrib.auth.middleware.AuthenticationMiddleware": "authenticat|user",
    "django.contrib.messages.middleware.MessageMiddleware": "message",
}
CONTEXT_PROCESSORS = (
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
)
BASE = "lessons/base.html"
BASE_TAGS = ("reader_attributes", "reader_head", "reader_control")
BASE_BLOCKS = ("head", "content", "scripts")


def check_site(**kwargs: Any) -> list[CheckMessage]:
    return [*_apps(), *_middleware(), *_templates(), *_urls(), *_database(), *_policy()]


def _apps() -> Iterator[CheckMessage]:
    for name in APPS:
        if not apps.is_installed(name):
            yield Error(f'Add "{name}" to INSTALLED_APPS.', id="lessons.E001")


def _middleware() -> Iterator[CheckMessage]:
    for path, sign in MIDDLEWARE.items():
        if not any(re.search(sign, used, re.IGNORECASE) for used in settings.MIDDLEWARE):
            yield Error(f'Add "{path}" to MIDDLEWARE.', id="lessons.E002")


def _templates() -> Iterator[CheckMessage]:
    backend = next((backend for backend in engines.all() if isinstance(backend, DjangoTemplates)), None)
    if not backend:
        yield Error("Add the backend DjangoTemplates to TEMPLATES.", id="lessons.E003")
        return
    for path in CONTEXT_PROCESSORS:
        if path not in backend.engine.context_processors:
            yield Error(f'Add "{path}" to the context_processors in TEMPLATES.', id="lessons.E003")
    try:
        backend.engine.get_template("lessons/blocks/text.html")
        found = _pieces_of(BASE, backend)
    except TemplateDoesNotExist as error:
        yield Error(f"The template {error} is not found.", "Set APP_DIRS to True in TEMPLATES.", id="lessons.E004")
    except TemplateSyntaxError as error:
        yield Error(f"{BASE} cannot be read: {error}", "It needs {% load reader %}.", id="lessons.E005")
    else:
        for piece in (*BASE_TAGS, *(f"block {name}" for name in BASE_BLOCKS)):
            if piece not in found:
                yield checks.Warning(f"{BASE} lacks {{% {piece} %}}.", id="lessons.W005")


def _pieces_of(name: str, backend: DjangoTemplates) -> set[str]:
    """The simple tags and blocks of a template and of those that it extends."""
    pieces, waiting = set(), [name]
    seen: list[Origin] = []
    while waiting:
        # A template that extends one of its own name means the next one on the search path.
        template, origin = backend.engine.find_template(waiting.pop(), skip=seen)
        seen.append(origin)
        for node in template.nodelist.get_nodes_by_type(Node):
            if isinstance(node, SimpleNode):
                pieces.add(node.func.__name__)
            elif isinstance(node, BlockNode):
                pieces.add(f"block {node.name}")
            elif isinstance(node, ExtendsNode) and isinstance(parent := getattr(node.parent_name, "var", None), str):
                waiting.append(parent)
    return pieces


def _urls() -> Iterator[CheckMessage]:
    try:
        reverse("lessons:start")
    except NoReverseMatch:
        yield Error('Add path("learn/", include("lessons.urls")) to the urlpatterns.', id="lessons.E006")


def _database() -> Iterator[CheckMessage]:
    database: Any = settings.DATABASES["default"]
    mode = str(database.get("OPTIONS", {}).get("transaction_mode")).upper()
    if database.get("ENGINE", "").endswith("sqlite3") and mode not in ("IMMEDIATE", "EXCLUSIVE"):
        cause = 'Otherwise answers that arrive together fail with "database is locked".'
        yield Error('Set "transaction_mode": "IMMEDIATE" in the OPTIONS of the database.', cause, id="lessons.E007")
    if database.get("ATOMIC_REQUESTS"):
        cause = "Code is graded on another thread, which must see the answer before the request ends."
        yield Error("Lessons cannot be served with ATOMIC_REQUESTS.", cause, id="lessons.E008")


def _policy() -> Iterator[CheckMessage]:
    from lessons.work.policy import Policy, get_policy

    try:
        fault = "" if isinstance(get_policy(), Policy) else "It is another class."
    except (ImportError, TypeError) as error:
        fault = str(error)
    if fault:
        yield Error("LESSONS_POLICY must name a subclass of lessons.work.policy.Policy.", fault, id="lessons.E009")
