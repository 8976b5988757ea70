"""Pictures and QR codes in the user's Markdown: `![caption](photo.jpg)` and `![caption](qr:https://example.com)`."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, image
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.book.spec.paths import locate
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted

_QR = "qr:"
_BRACKETS = re.compile(
    r"""\( \s*+ (?: <(?P<enclosed>[^<>\n]*)> | (?P<bare>(?: [^()\n] | \([^()\n]*\) )*?) )
        (?: \s++ (?P<quote>["']) (?P<title>(?:\\.|(?!(?P=quote))[^\\])*) (?P=quote) )? \s*+ \)""",
    re.VERBOSE,
)
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//|www\.", re.IGNORECASE)  # one letter and a colon is a drive
_CLOSING_PUNCTUATION = ".,;:!?…)"


class PictureLink(NamedTuple):
    typed: str  # what stands in the round brackets
    line: int  # from 0

    @property
    def qr_address(self) -> str | None:
        return self.typed[len(_QR) :].strip() if self.typed.lower().startswith(_QR) else None


def picture_plugin(parser: MarkdownIt) -> None:
    """Each picture in running text becomes a paragraph that holds its caption, and that `target_of` knows."""
    parser.inline.ruler.at("image", _picture)
    parser.core.ruler.after("inline", "pictures", _lift_pictures)
    parser.normalizeLink = lambda url: url  # type: ignore[method-assign]  # `[name]: qr:…` must stay as typed too


def target_of(node: SyntaxTreeNode) -> PictureLink | None:
    return node.meta.get("target") if node.type == "paragraph" else None


def picture_file(typed: str, page: Path, place: str) -> Path:
    if not typed:
        raise refusal("the picture names no file", place, "write: ![caption](photo.jpg)")
    if _ADDRESS.match(typed):
        hint = f"save the picture beside {page.name} and give its name; for a QR code, put qr: before the address"
        raise refusal(f"{quoted(typed)} is an address, and pictures are read only from files", place, hint)
    # Editors escape a name in either of two ways, and a Mac may store its accents apart from their letters.
    for name in (typed, unquote(typed), unescapeAll(typed)):
        for form in ("NFC", "NFD"):
            with suppress(UnusableValueError):
                return locate(unicodedata.normalize(form, name), page.parent, "file")
    try:
        return locate(typed, page.parent, "file")
    except UnusableValueError as error:
        raise refusal(f"the picture {error.complaint}", place, error.hint) from error


def _picture(state: StateInline, silent: bool) -> bool:
    """Markdown's own rule allows no spaces in a name, and would read backslashes and `&copy;` as escapes."""
    start = state.pos
    if not state.src.startswith("![", start):
        return False
    end = state.md.helpers.parseLinkLabel(state, start + 1, False)
    if end > 0 and (brackets := _BRACKETS.match(state.src, end + 1, state.posMax)):
        state.pos = brackets.end()
        if not silent:
            token = state.push("image", "img", 0)
            token.content = state.src[start + 2 : end]
            token.children = state.md.inline.parse(token.content, state.md, state.env, [])
            token.attrs = {
                "src": (brackets["enclosed"] or brackets["bare"] or "").strip(),
                "title": unescapeAll(brackets["title"] or ""),
            }
    elif not image(state, silent):
        return False
    if not silent:
        state.tokens[-1].meta["lines_down"] = state.src.count("\n", 0, start)
    return True


def _lift_pictures(state: StateCore) -> None:
    tokens: list[Token] = []
    for token in state.tokens:
        if token.type == "paragraph_close" and any(part.type == "image" for part in tokens[-1].children or ()):
            inline, opening = tokens.pop(), tokens.pop()
            for target, parts in _split(inline):
                tokens += [opening.copy(meta={"target": target}), inline.copy(children=parts), token]
        else:
            tokens.append(token)
    state.tokens = tokens


def _split(inline: Token) -> Iterator[tuple[PictureLink | None, list[Token]]]:
    """The text before, between and after the pictures, and each picture's caption. One in a link stays there."""
    text: list[Token] = []
    unclosed: list[Token] = []
    parts = inline.children or []
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        if part.type != "image" or any(one.type == "link_open" for one in unclosed):
            text.append(part)
            unclosed = [*unclosed, part] if part.nesting > 0 else unclosed[: len(unclosed) + part.nesting]
            continue
        if following and following.type == "text" and _has_words(text):  # no paragraph should start with a full stop
            rest = following.content.lstrip(_CLOSING_PUNCTUATION)
            text[-1].content = text[-1].content.rstrip()
            text.append(following.copy(content=following.content.removesuffix(rest)))
            following.content = rest
        if _has_words(text):
            closing = (Token(one.type.replace("_open", "_close"), one.tag, -1) for one in reversed(unclosed))
            yield None, [*text, *closing]
        line = (inline.map[0] if inline.map else 0) + part.meta["lines_down"]
        yield PictureLink(str(part.attrs["src"]), line), _caption(part)
        text = list(unclosed)
    if _has_words(text):
        yield None, text


def _caption(picture: Token) -> list[Token]:
    """A title, which a screen shows under the pointer, is a second line."""
    parts, title = picture.children or [], str(picture.attrs.get("title", ""))
    if title in ("", picture.content):
        return parts
    return [*parts, Token("hardbreak", "br", 0), Token("text", "", 0, content=title)]


def _has_words(parts: list[Token]) -> bool:
    return any(part.content.strip() or part.type in ("link_open", "footnote_ref") for part in parts)
