"""Histories as HTML. What every part and attempt has is joined here, since a template takes several times as long.

What only some have is left to templates. Whatever an author or a student wrote goes through `escape`.
"""

from datetime import datetime
from functools import cache
from html import escape

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext

from lernblatt.classroom.marking.questions import shares_key
from lernblatt.classroom.marking.student.history import PartHistory, Step
from lernblatt.classroom.row_urls import row_urls
from lessons.format.blocks.base import Task
from lessons.grading.verdicts import Verdict
from lessons.templatetags.lessons import points, verdict_name


class Transcript:
    """For one page, which so translates each word and formats each number and minute once."""

    def __init__(self, way_back: str) -> None:
        self._accept_url = row_urls("marking:accept", query={"next": way_back})
        self._accept, self._change = pgettext("an answer", "Accept"), pgettext("a mark", "Change")
        self._counts, self._attempt = pgettext("an attempt", "counts"), gettext("Attempt %(n)s")
        self._points, self._verdict, self._minute = cache(points), cache(verdict_name), cache(_local_time)

    def row(self, part: PartHistory, anchor: str, override_url: str) -> str:
        """The part's name, points and history. Anchor and address are those of its block."""
        anchor, score = escape(f"{anchor}/{part.id}"), ""
        label = escape(part.label or (gettext("Program") if part.is_code else part.id))
        if part.possible is not None:
            earned = self._points(part.standing["points"]) if "points" in part.standing else "–"
            score = (
                f'<div class="score"><strong>{earned} / {self._points(part.possible)}</strong> '
                f'<a class="no-print" href="{override_url}{escape(part.id)}/" aria-describedby="{anchor}">'
                f"{self._change}</a></div>"
            )
        elif isinstance(part.block, Task):
            label += " " + _span("badge", gettext("No longer in the lesson"))
        return (
            f'<div class="part{" program" if part.is_code else ""}"><div id="{anchor}" class="label">{label}</div>'
            f"{score}{self.history(part) if part.work.pk else ''}</div>"
        )

    def history(self, part: PartHistory) -> SafeString:
        takes_answers = part.possible is not None and shares_key(part.block)
        lines = [self._step(part, step, takes_answers) for step in part.steps]
        if not (part.steps or part.draft):
            lines.append(_span("muted", gettext("No answer")))
        if part.draft or part.revealed or part.override:
            lines.append(render_to_string("lernblatt/marking/student/part_notes.html", {"part": part}))
        return mark_safe(f'<div class="history">{"".join(lines)}</div>')

    def _step(self, part: PartHistory, step: Step, takes_answers: bool) -> str:
        attempt = step.attempt
        pieces = [] if part.is_code else [_span("typed", escape(attempt.answer))]
        if attempt.verdict != Verdict.REVIEW or attempt.number in part.standing.get("awaiting", ()):
            pieces.append(_span(f"verdict {attempt.verdict}", self._verdict(attempt.verdict)))
        elif not step.mark:
            pieces.append(_span("badge", gettext("Needs no mark")))
        pieces.append(_span("muted", " · ".join(self._circumstances(part, step))))
        if takes_answers and attempt.verdict != Verdict.RIGHT:
            pieces.append(
                f'<a class="no-print" href="{escape(self._accept_url(attempt.pk))}">{self._accept}'
                f'<span class="visually-hidden">: {escape(attempt.answer[:40])}</span></a>'
            )
        if part.is_code or step.regrades or step.mark:
            context = {
                "part": part,
                "step": step,
                "units": part.units_of(attempt),
                "superseded": part.is_superseded(attempt),
            }
            pieces.append(render_to_string("lernblatt/marking/student/step_notes.html", context))
        return f'<div class="step">{" ".join(pieces)}</div>'

    def _circumstances(self, part: PartHistory, step: Step) -> list[str]:
        attempt, deadline = step.attempt, part.terms.deadline
        minute = self._minute(attempt.created_at.replace(second=0, microsecond=0))
        said = [f"{self._attempt % {'n': attempt.number}}, {minute}"]
        if attempt.number == part.standing.get("counted") and len(part.steps) > 1 and not part.override:
            said.append(f"<strong>{self._counts}</strong>")
        if deadline and attempt.created_at > deadline:
            said.append(gettext("after the deadline"))
        if attempt.automatic:
            said.append(gettext("draft, handed in at the deadline"))
        if attempt.after_solution:
            said.append(gettext("after seeing the solution"))
        if attempt.values and attempt.values != getattr(part.block, "values", None):
            said.append(render_to_string("lernblatt/marking/student/values.html", {"values": attempt.values}))
        return said


def _span(classes: str, html: str) -> str:
    return f'<span class="{classes}">{html}</span>'


def _local_time(moment: datetime) -> str:
    return date_format(timezone.localtime(moment), "SHORT_DATETIME_FORMAT")
