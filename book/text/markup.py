"""The Markdown that templates and users' own pages are written in.

A template's Markdown may also hold lines that start with `:::`, which place diagrams and keep passages together.
Values are escaped on the way in, so users' text can form neither these nor any other markup.
"""

import os
import re
import string
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.own_pages import own_page_plugin
from hitoribook.book.text.pictures import picture_plugin, places_of, target_of
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.sketch import Sketch

Line = Literal["", "through", "under"]

DIRECTIVE = ":::"
_ESCAPES = {ord(mark): f"\\{mark}" for mark in string.punctuation}
_SPACES = re.compile(r"[ \t\r\n]+")
# Unlike a link to a heading or to another file, which means nothing on paper.
_PUBLIC = re.compile(r"(?i)(?:https?|ftp|mailto|tel):|[\w-]+\.[\w.-]+/|[\w@.-]+\.(?!md|csv|pdf|doc|htm)[a-z]+$")
_TRIMMINGS = re.compile(r"^(?:https?://|mailto:|tel:)?(?:www\.)?|/$")


@dataclass
class Passage:
    source: str  # the file it came from
    markdown: str = ""
    diagrams: list[tuple[Sketch, str]] = field(default_factory=list)  # with captions
    quotes: str | None = None  # for a user's own page: the language's four quotation marks
    is_reworded: bool = False  # by the user's sentences.yaml


class StyledText(NamedTuple):
    text: str
    bold: bool
    italic: bool
    line: Line
    link: str


def escaped(text: str) -> str:
    return _SPACES.sub(" ", text).translate(_ESCAPES)


def pictures_of(page: Path) -> Iterator[Path]:
    """The picture files that one of the user's pages names. For a missing one, each place where it may yet come."""
    with suppress(HitoriError):  # the build names the mistake
        for link in map(target_of, parse(Passage(str(page), read_text(page), quotes="“”‘’")).walk()):
            if link and link.qr_address is None:
                places = places_of(link.typed, page)
                yield from list(filter(os.path.isfile, places))[:1] or places


def parse(passage: Passage) -> SyntaxTreeNode:
    if passage.quotes:
        return _own_page(passage.markdown, passage.quotes)
    return SyntaxTreeNode(_TEMPLATE_PARSER.parse(passage.markdown))


def new_parser(quotes: str | None) -> MarkdownIt:
    """With `quotes`, for the user's own text."""
    parser = MarkdownIt("commonmark", {"html": False, "typographer": bool(quotes), "quotes": quotes or ""})
    # Addresses stay as typed.
    vars(parser).update(normalizeLink=str, normalizeLinkText=str, validateLink=lambda _: True)
    parser.enable("table")
    return parser.use(own_page_plugin).use(picture_plugin) if quotes else parser


_TEMPLATE_PARSER = new_parser(None)


@lru_cache(maxsize=32)  # a build reads a page several times, and it may hold megabytes of pictures
def _own_page(markdown: str, quotes: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(new_parser(quotes).parse(markdown))


def directive_of(node: SyntaxTreeNode, passage: Passage) -> list[str] | None:
    """The words after `:::`, if the node is such a line."""
    if node.type == "paragraph" and not passage.quotes and node.children[0].content.startswith(DIRECTIVE):
        return node.children[0].content.split()[1:]
    return None


def styled_text(inline: SyntaxTreeNode) -> list[StyledText]:
    """Each stretch of text, with its style. Links are printed as addresses."""
    stretches: list[StyledText] = []
    within, address, link_start = Counter[str](), "", 0
    for token in (inline.token and inline.token.children) or ():
        within[token.tag] = max(0, within[token.tag] + token.meta.get("step", token.nesting))
        text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content.replace("\t", " "))
        if token.type == "link_open":
            address, link_start = href if _PUBLIC.match(href := str(token.attrs["href"])) else "", len(stretches)
        elif token.type == "link_close" and token.markup != "autolink" and address:
            words = "".join(stretch.text for stretch in stretches[link_start:])
            is_said = _TRIMMINGS.sub("", words) == _TRIMMINGS.sub("", address)
            text = "" if is_said else f" ({address.removeprefix('mailto:').removeprefix('tel:')})"
        if text:
            line: Line = "through" if within["s"] else "under" if within["u"] else ""
            stretches.append(StyledText(text, within["strong"] > 0, within["em"] > 0, line, address))
        if token.type == "link_close":
            address = ""
    return stretches


def plain_text(paragraph: SyntaxTreeNode) -> str:
    return " ".join("".join(span.text for span in styled_text(paragraph.children[0])).split())


def plain_paragraphs(passage: Passage, optional: bool = False) -> list[str]:
    """The paragraphs that are always printed, or the `optional` ones, which a page may have no room for."""
    paragraphs, within = [], list[str]()
    for node in (node for node in parse(passage).walk() if node.type == "paragraph"):
        match directive_of(node, passage):
            case None if ("if_room" in within) == optional:
                paragraphs.append(plain_text(node))
            case ["end"] if within:
                within.pop()
            case ["together" | "entries" | "beside" | "if_room" as name, *_]:
                within.append(name)
    return paragraphs
