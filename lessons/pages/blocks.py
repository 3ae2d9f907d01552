"""One block as HTML, with the reader's work in it."""

from collections.abc import Hashable, Mapping
from decimal import Decimal
from html import escape
from typing import Any

from django.utils.translation import get_language

from lessons.format.blocks.base import CODE, Block, CodeTask, Task
from lessons.format.blocks.cell import Cell
from lessons.format.blocks.table import Table
from lessons.grading.verdicts import Verdict
from lessons.pages import holes
from lessons.pages.addresses import Addresses
from lessons.pages.fragments import fragment, kept
from lessons.pages.languages import language_marks
from lessons.pages.showing import ShownPart, show_part, tally
from lessons.pages.stored import StoredWork
from lessons.pages.tables import render_grid
from lessons.wording import Message
from lessons.work.models import Work
from lessons.work.revealing import next_hints, revealable_parts
from lessons.work.sitting import Sitting
from lessons.work.standing import is_pending, possible_points

Refusals = Mapping[str, Message]
# The values of a block's template that depend on the work. Their repr tells one such state from another.
State = dict[str, Any]


class BlockRenderer:
    """Renders the blocks of one sitting in the active language."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.terms = sitting, sitting.terms
        self.ours, self.authors = get_language(), sitting.sheet.about.lang
        # Of the sitting, nothing else may be used here.
        self._key = (sitting.lesson.slug, self.ours, self.authors, self.terms.fingerprint, not sitting.user_id)

    def kept(self, block: Block, stored: StoredWork | None) -> bytes:
        return kept((self._key_of(block), stored), lambda: self.render(block, stored and stored.read()).encode())

    def render(self, block: Block, work: Work | None, refusals: Refusals | None = None) -> str:
        work = work or Work()
        if isinstance(block, Table):
            html = self._table(block, work, refusals or {})
        elif isinstance(block, CodeTask):
            html = self._code_task(block, work, refusals or {})
        elif isinstance(block, Cell):
            html = self._with_code(self._frame(block, {}), block, work)
        else:
            html = self._frame(block, {"draft": work.draft})
        # A form without scripts that is sent twice has the same request id both times.
        attempts = sum([standing.get("number", 0) for standing in work.parts.values()])
        fields = f'<input type="hidden" name="version" value="{work.version}">'
        return html.replace(holes.WORK_FIELDS, f'{fields}<input type="hidden" name="request" value="after-{attempts}">')

    def _table(self, table: Table, work: Work, refusals: Refusals) -> str:
        parts, state = self._standing(table, work, refusals)
        grid = render_grid(table, parts if self.sitting.user_id else None, self.ours, self.authors)
        return self._frame(table, state | {"tally": tally(parts.values())}).replace(holes.GRID, grid)

    def _code_task(self, task: CodeTask, work: Work, refusals: Refusals) -> str:
        parts, state = self._standing(task, work, refusals)
        state |= {
            "part": parts[CODE]._replace(text="", answer=holes.ANSWER),
            "pending": is_pending(work),
            "hints": [hint for number, hint in enumerate(task.hints) if number in work.hints],
            "next_hints": [(number, task.hints[number].topic) for number in next_hints(task, work)],
        }
        return self._with_code(self._frame(task, state).replace(holes.ANSWER, escape(parts[CODE].answer)), task, work)

    def _with_code(self, html: str, block: Cell | CodeTask, work: Work) -> str:
        # A file's last line break would show as an empty numbered line.
        starter = block.starter.removesuffix("\n")
        code = work.draft.get(CODE, starter)
        context = {"this": block, "starter": starter, "code": code}
        return html.replace(holes.CODE, fragment("lessons/blocks/code.html", self.ours, (block, code), lambda: context))

    def _standing(self, task: Task, work: Work, refusals: Refusals) -> tuple[dict[str, ShownPart], State]:
        parts = {part: show_part(task, part, work, self.terms, refusals.get(part)) for part in task.fields}
        points = [Decimal(part.points) for part in parts.values() if part.points] if self.terms.grades(task) else []
        revealable = map(parts.__getitem__, revealable_parts(task, work, self.terms))
        # A program that is right may still learn from the solution, but a blank cannot.
        worth_it = (task.needs_sandbox or part.verdict != Verdict.RIGHT for part in revealable if not part.solution)
        state = {"refusal": refusals.get(""), "points": sum(points) if points else None, "can_reveal": any(worth_it)}
        return parts, state

    def _frame(self, block: Block, state: State) -> str:
        key = (self._key_of(block), repr(state))
        return fragment(f"lessons/blocks/{block.kind}.html", self.ours, key, lambda: self._setting(block) | state)

    def _key_of(self, block: Block) -> Hashable:
        return (block, self._key, self.terms.labels.get(block.id)) if block.takes_work else (block, self.ours)

    def _setting(self, block: Block) -> dict[str, Any]:
        if not block.takes_work:
            return {"this": block}
        terms = self.terms
        context: dict[str, Any] = {
            "this": block,
            "urls": Addresses.of(self.sitting, block.id),
            "visitor": not self.sitting.user_id,
            "label": terms.labels.get(block.id),
            "open": terms.open,
            "hidden": not terms.shows_verdicts,
            **language_marks(self.authors),
        }
        if isinstance(block, Task):
            context["graded"] = terms.grades(block)
            context["limited"] = terms.grades(block) or terms.attempts is not None
            context["possible"] = sum(possible_points(block, part, terms) for part in block.fields)
        return context


def form_fields(sitting: Sitting, token: str) -> bytes:
    """What goes into `holes.FORM_FIELDS`."""
    user = escape(str(sitting.user_id or ""))
    fields = {"csrfmiddlewaretoken": token, "user": user}
    return "".join(f'<input type="hidden" name="{name}" value="{value}">' for name, value in fields.items()).encode()
