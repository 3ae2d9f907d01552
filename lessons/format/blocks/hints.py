"""Reads the `{hint}` parts of an exercise or of a lab's stage."""

from lessons.format.blocks.base import Hint
from lessons.format.context import Context
from lessons.format.directives import Directive, Prose
from lessons.format.markdown import render


def read_hints(directive: Directive, context: Context, topic: str = "") -> tuple[Hint, ...]:
    # Authors who have just written a mistake's hint on the opening line do the same here.
    texts = ([Prose(part.title, part.line), part.body] for part in directive.parts("hint"))
    return tuple(Hint(render(text, context), topic) for text in texts)
