"""An author's Markdown as HTML that is safe to show to any reader."""

import html
import re
from collections.abc import Iterable, Sequence
from typing import Any
from urllib.parse import unquote

import nh3
from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from mdit_py_plugins.dollarmath import dollarmath_plugin

from lessons.format import limits
from lessons.format.context import Context, Heading
from lessons.format.directives import Prose
from lessons.format.formulas import MATHML_ATTRIBUTES, MATHML_TAGS, formula
from lessons.format.highlighting import highlighted
from lessons.format.limits import MAX_NESTING, too_deep
from lessons.format.weighing import weigh
from lessons.wording import message

IMAGE_TYPES = {
    "png": "image/png",
    "jpg": "image/jpeg",
    "jpeg": "image/jpeg",
    "gif": "image/gif",
    "webp": "image/webp",
    "svg": "image/svg+xml",
}

# Code beyond this, in one lesson, is shown without colours.
MAX_COLOURED = 100_000

_CODE = re.compile(r"`[^`]*+`")
_STRAY_BLANK = message(
    "This `[[…]]` would show its answer. A blank fills a whole cell of the one table in a `{table}` block, "
    "with no empty line between the rows. To show the brackets, put them between backticks."
)

_parser = (
    MarkdownIt("commonmark", {"html": False, "maxNesting": MAX_NESTING + 3})
    .enable(["table", "strikethrough"])
    .use(dollarmath_plugin, allow_labels=False, allow_space=False, allow_digits=False, allow_blank_lines=False)
)
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS | MATHML_TAGS,
    attributes={
        "a": {"href", "title"},
        "img": {"src", "alt", "title", "loading"},
        "ol": {"start"},
        "h2": {"id"},
        "div": {"class", "tabindex"},
        "pre": {"class", "tabindex"},
        "span": {"class"},
        **dict.fromkeys(MATHML_TAGS, MATHML_ATTRIBUTES),
    },
    url_schemes={"http", "https", "mailto"},
)
_stripper = nh3.Cleaner(tags=set())


class _Renderer(RendererHTML):
    def text(self, tokens: Sequence[Token], idx: int, options: OptionsDict, env: EnvType) -> str:
        # The one tag that authors need, since a table's cell cannot hold a line end.
        return html.escape(tokens[idx].content, quote=False).replace("&lt;br&gt;", "<br>")

    def table_open(self, *_: Any) -> str:
        return '<div class="table-scroll" tabindex="0"><table>'

    def table_close(self, *_: Any) -> str:
        return "</table></div>\n"


_renderer = _Renderer()


def render(source: Prose | Iterable[Prose], context: Context, *, outline: bool = False) -> str:
    """With `outline`, the main headings get anchors and join the lesson's outline."""
    if not isinstance(source, Prose):
        return "".join(render(piece, context) for piece in source)
    weigh(source, context)
    tokens = _parser.parse(source.text)
    if outline:
        _anchor_headings(tokens, context)
    return _render_tokens(tokens, source.line, context)


def render_inline(text: str, line: int, context: Context) -> str:
    weigh(Prose(text, line), context)
    return _render_tokens(_parser.parseInline(text), line, context)


def without_markup(markup: str) -> str:
    return html.unescape(_stripper.clean(markup.replace("<br>", " ")))


def _render_tokens(tokens: Sequence[Token], first_line: int, context: Context) -> str:
    line = first_line
    for token in tokens:
        line = first_line + token.map[0] if token.map else line
        if token.level > MAX_NESTING:
            context.report(line, too_deep())
            return ""
        # Brackets that are escaped with a backslash are meant to be shown.
        has_brackets = token.type == "inline" and "[[" in _CODE.sub("", token.content)
        for piece in token.children or [token]:
            if (has_brackets and piece.type == "text" and "[[" in piece.content) or _is_indented_table(piece):
                context.report(line, _STRAY_BLANK)
            _prepare(piece, line, context)
            line += piece.type in ("softbreak", "hardbreak")
    return _cleaner.clean(_renderer.render(tokens, _parser.options, {}))


def _is_indented_table(token: Token) -> bool:
    return token.type == "code_block" and "|" in token.content and "[[" in token.content


def _prepare(token: Token, line: int, context: Context) -> None:
    context.spend(limits.ADDRESSES, sum(len(str(value)) for value in token.attrs.values()), line)
    if token.tag == "h1":
        token.tag = "h2"  # The lesson's title is the page's only first-level heading.
    elif token.type in ("fence", "code_block"):
        context.coloured += len(token.content)
        code = highlighted(token.content, token.info.strip().lower() if context.coloured <= MAX_COLOURED else "")
        token.type, token.content = "html_block", f'<pre class="highlight" tabindex="0"><code>{code}</code></pre>\n'
    elif token.type.startswith("math_"):
        inline = token.type == "math_inline"
        markup = formula(token.content, line, context, inline=inline)
        token.type, token.content = "html_inline", markup if inline else f"<p>{markup}</p>\n"
    elif token.type == "image":
        name = unquote(str(token.attrs["src"])).replace("\\", "/").removeprefix("./")
        if not token.content.strip():
            context.report(line, message("Describe the image for readers who cannot see it: `![description](file)`."))
        if name in context.files.names and name.rpartition(".")[2].lower() in IMAGE_TYPES:
            token.attrs.update(src=context.files.url(name), loading="lazy")
        else:
            context.report(line, message("The course has no image `%(name)s`. Add it to its files.", name=name[:80]))


def _anchor_headings(tokens: Sequence[Token], context: Context) -> None:
    for position, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag in ("h1", "h2") and token.level == 0:
            title = "".join(piece.content for piece in tokens[position + 1].children or [])
            heading = Heading(f"section-{len(context.outline) + 1}", title)
            token.attrs["id"] = heading.anchor
            context.outline.append(heading)
