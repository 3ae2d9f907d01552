from collections.abc import Iterable
from html import escape

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext

from lernblatt.classroom.marking.live.wrong_answers import WrongAnswer
from lernblatt.classroom.row_urls import row_urls
from lessons.grading.verdicts import Verdict

register = template.Library()


@register.simple_tag
def answer_list(answers: Iterable[WrongAnswer], accepts: bool, back: str, longest: int | None = None) -> SafeString:
    """A blank's wrong answers. They are joined here, since a large group gives hundreds of different ones."""
    url, accept = row_urls("marking:accept", query={"next": back}), pgettext("an answer", "Accept")
    undecided = format_html(' <span class="badge review">{}</span>', gettext("Key cannot tell"))
    items = []
    for answer in answers:
        pk, text = answer.attempt_id, answer.text
        shown = f"{text[:longest]}…" if longest and len(text) > longest else text
        link = f'<a id="accept-{pk}" class="no-print" href="{url(pk)}" aria-describedby="answer-{pk}">{accept}</a>'
        items.append(
            f'<li><strong class="number">{len(answer.work_ids)} ×</strong> <span id="answer-{pk}">{escape(shown)}'
            f"{'' if answer.verdict == Verdict.WRONG else undecided}</span> {link if accepts else ''}</li>"
        )
    return mark_safe(f'<ul class="answers">{"".join(items)}</ul>')
