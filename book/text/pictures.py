"""Pictures and QR codes in the user's Markdown: `![caption](photo.jpg)` and `![caption](qr:https://example.com)`."""

import base64
import glob
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, image
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.book.spec.values import locate
from hitoribook.book.units import parse_length
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted

_QR = "qr:"
_BRACKETS = re.compile(
    r"""\( \s*+ (?: <(?P<enclosed>[^<>\n]*)> | (?P<bare>(?: [^()\n] | \([^()\n]*\) )*?) )
        (?: \s++ (?P<quote>["']) (?P<title>(?:\\.|(?!(?P=quote))[^\\])*) (?P=quote) )? \s*+ \)""",
    re.VERBOSE,
)
_ADDRESS = re.compile(r"[a-z][a-z0-9+.-]+:|//|www\.", re.IGNORECASE)  # one letter and a colon is a drive
_EMBEDDED = re.compile(r"data:[^,]*;base64,", re.IGNORECASE)
_ATTRIBUTES = re.compile(r"\{(?=\s*(?:[#.]\w|[\w-]+ *[=:]))[^{}]*\}")
_SIZE = re.compile(r"""(?<![\w-])(width|height) *[=:] *["']?(?!auto)([\d.,]+ (?:in|[cm]m|p[xt]|%)|[^\s"';}]+)""", re.I)
_OBSIDIAN_WIDTH = re.compile(r"(?:(?:^|\|)(\d+)(?:x\d+)?\||\|(\d+)(?:x\d+)?|\|)$")
# What a program writes where the author gave no caption.
_STOCK_CAPTION = re.compile(
    r"""(?:untitled|image|alt[ ]text|img_|pasted[ ]image|screenshot)[\d\s._-]*
      | .*\.(?:png|jpe?g|gif|webp|tiff?|heic|avif|svg)
      | .*(?:automatically\sgenerated|with\s(?:low|medium)\sconfidence|AI-generated\scontent\smay).*
      | .*generierte\s(?:Beschreibung|Inhalte).*""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_PIXELS_AN_INCH = 96  # of a screen, as on the web
_LEAST_INCHES = 0.1
_CLOSING_PUNCTUATION = ".,;:!?…)"


class PictureLink(NamedTuple):
    typed: str  # what stands in the round brackets
    line: int  # from 0
    attributes: str  # what follows in braces

    @property
    def qr_address(self) -> str | None:
        return self.typed[len(_QR) :].strip() if self.typed.lower().startswith(_QR) else None


def picture_plugin(parser: MarkdownIt) -> None:
    """Each picture in running text becomes a paragraph that holds its caption, and that `target_of` knows."""
    parser.inline.ruler.at("image", _picture)
    parser.core.ruler.after("settle", "pictures", _lift_pictures)


def target_of(node: SyntaxTreeNode) -> PictureLink | None:
    return node.meta.get("target") if node.type == "paragraph" else None


def places_of(typed: str, page: Path) -> list[Path]:
    """Where it may be. Editors escape a name in two ways, and a Mac may store accents apart from their letters."""
    if not typed or _ADDRESS.match(typed):
        return []
    places = []
    for name in (typed, unquote(typed), unescapeAll(typed)):
        with suppress(UnusableValueError):
            places += [locate(unicodedata.normalize(form, name), page.parent, "any") for form in ("NFC", "NFD")]
    vault = next((folder for folder in page.absolute().parents if os.path.isdir(folder / ".obsidian")), None)  # noqa: PTH112
    if vault and not any(map(os.path.isfile, places)):  # Obsidian finds a name in any of its folders
        found = glob.glob(f"**/{glob.escape(unquote(typed))}", root_dir=vault, recursive=True)  # noqa: PTH207
        places += [vault / name for name in found if len(found) == 1]
    return places


def picture_file(typed: str, page: Path, place: str) -> Path:
    if not typed:
        raise refusal("the picture names no file", place, "write: ![caption](photo.jpg)")
    if embedded := _EMBEDDED.match(typed):
        try:
            return _as_file(base64.b64decode(typed[embedded.end() :] + "=="))
        except ValueError as error:
            raise refusal("the embedded picture is damaged", place, "export the page again") from error
    if _ADDRESS.match(typed):
        hint = f"save the picture beside {page.name} and give its name; for a QR code, put qr: before the address"
        raise refusal(f"{quoted(typed)} is an address, and pictures are read only from files", place, hint)
    try:
        return next(filter(os.path.isfile, places_of(typed, page)), None) or locate(unquote(typed), page.parent, "file")
    except UnusableValueError as error:
        raise refusal(f"the picture {error.complaint}", place, error.hint) from error


@cache
def _scratch() -> TemporaryDirectory[str]:
    """It is deleted when the program ends."""
    return TemporaryDirectory(prefix="hitoribook-")


@cache
def _as_file(data: bytes) -> Path:
    path = Path(mkdtemp(dir=_scratch().name), "the embedded picture")
    path.write_bytes(data)
    return path


def stated_sizes(link: PictureLink, place: str) -> Iterator[tuple[str, float, float]]:
    """The width and the height, where they are given: each in inches, or else as a share of the room."""
    for side, typed in _SIZE.findall(link.attributes.lower()):
        inches = share = 0.0
        with suppress(ValueError):
            if typed.endswith("%"):
                share = float(typed[:-1]) / 100
            elif typed.endswith("pt"):
                inches = float(typed[:-2]) / 72
            else:
                inches = parse_length(typed) if typed[-1] in "nm" else float(typed.removesuffix("px")) / _PIXELS_AN_INCH
        if not (inches >= _LEAST_INCHES or share >= 0.01):
            hint = f"write it with its unit, as in {{{side}=2in}}, 5cm, 50mm, 200px or 50%"
            raise refusal(f"the picture's {side} must be 3 mm or more, not {quoted(typed)}", place, hint)
        yield side, inches, share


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
            token.attrs = {
                "src": (brackets["enclosed"] or brackets["bare"] or "").strip(),
                "title": unescapeAll(brackets["title"] or ""),
            }
    elif not image(state, silent):
        return False
    attributes = _ATTRIBUTES.match(state.src, state.pos, state.posMax)
    state.pos = attributes.end() if attributes else state.pos
    if not silent:
        token = state.tokens[-1]
        token.meta = {"lines_down": state.src.count("\n", 0, start), "attributes": attributes[0] if attributes else ""}
        if width := _OBSIDIAN_WIDTH.search(token.content):
            token.content = token.content[: width.start()]
            token.meta["attributes"] += f" width={width[1] or width[2] or 'auto'}"
        is_stock = _STOCK_CAPTION.fullmatch(token.content) and not str(token.attrs["src"]).lower().startswith(_QR)
        token.children = [] if is_stock else state.md.inline.parse(token.content, state.md, state.env, [])
    return True


def _lift_pictures(state: StateCore) -> None:
    """Notion and pandoc write a caption twice: in the picture, and as the words below it."""
    tokens: list[Token] = []
    caption = None
    for token in state.tokens:
        if token.type != "paragraph_close":
            tokens.append(token)
            continue
        inline, opening = tokens.pop(), tokens.pop()
        for target, parts in _split(inline):
            words = "".join("".join(part.content for part in parts).split())
            if target or words != caption:
                tokens += [opening.copy(meta={"target": target}), inline.copy(children=parts), token]
            caption = words if target and words else None
    state.tokens = tokens


def _split(inline: Token) -> Iterator[tuple[PictureLink | None, list[Token]]]:
    """The text before, between and after the pictures, and each picture's caption. One in a link stays there."""
    text: list[Token] = []
    unclosed: list[Token] = []
    parts = inline.children or []
    for part, following in zip_longest(parts, parts[1:]):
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
        yield PictureLink(str(part.attrs["src"]), line, part.meta["attributes"]), _caption(part)
        text = list(unclosed)
    if _has_words(text):
        yield None, text


def _caption(picture: Token) -> list[Token]:
    """A title, which a screen shows under the pointer, is a second line."""
    parts, title = picture.children or [], str(picture.attrs.get("title", ""))
    if title in ("", picture.content) or _STOCK_CAPTION.fullmatch(title):
        return parts
    return [*parts, Token("hardbreak", "br", 0), Token("text", "", 0, content=title)]


def _has_words(parts: list[Token]) -> bool:
    return any(part.content.strip(" \t") or part.type in ("link_open", "image") for part in parts)
