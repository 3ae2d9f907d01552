"""A public lesson is the same for all visitors who read it the same way, so its whole page is kept."""

from django.contrib.messages import get_messages
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.translation import get_language

from lessons.pages import holes
from lessons.pages.fragments import kept
from lessons.pages.lesson import render_lesson
from lessons.reader.storage import stored_preferences
from lessons.work.policy import get_policy
from lessons.work.sitting import Sitting


def is_plain_visit(request: HttpRequest, sitting: Sitting) -> bool:
    if sitting.user_id or not get_policy().visitors_share_pages:
        return False
    return not request.META.get("QUERY_STRING") and not get_messages(request)


def visitors_page(request: HttpRequest, sitting: Sitting, template: str) -> bytes:
    lesson = sitting.lesson
    key = (template, sitting.sheet, lesson.pk, lesson.course.title, request.path, stored_preferences(request))
    page = kept((*key, get_language()), lambda: render_lesson(request, sitting, template, holes.TOKEN))
    return page.replace(holes.TOKEN.encode(), get_token(request).encode())
