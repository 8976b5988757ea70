"""The Markdown that templates and users' own pages are written in.

A template's Markdown may also hold lines that start with `:::`, which place diagrams and keep passages together.
Values are escaped on the way in, so users' text can form neither these nor any other markup.
"""

import re
import string
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.common.utils import unescapeAll
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.own_pages import own_page_plugin
from hitoribook.book.text.pictures import picture_plugin, target_of
from hitoribook.generator.sketch import Sketch

DIRECTIVE = ":::"
_ESCAPES = {ord(mark): f"\\{mark}" for mark in string.punctuation}
_SPACES = re.compile(r"[ \t\r\n]+")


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
    struck: bool


def escaped(text: str) -> str:
    return _SPACES.sub(" ", text).translate(_ESCAPES)


def unescaped(markdown: str) -> str:
    """As plain text, for Markdown that holds no markup but escapes."""
    return unescapeAll(str(markdown)).strip()


def pictures_named_in(page: Path) -> list[str]:
    """As they are typed on one of the user's pages."""
    links = map(target_of, parse(Passage(str(page), read_text(page), quotes="“”‘’")).walk())
    return [link.typed for link in links if link and link.qr_address is None]


def parse(passage: Passage) -> SyntaxTreeNode:
    return SyntaxTreeNode(_parser(passage.quotes).parse(passage.markdown))


@cache
def _parser(quotes: str | None) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": bool(quotes), "quotes": quotes or ""})
    parser.enable("table")
    return parser.use(own_page_plugin).use(picture_plugin) if quotes else parser


def directive_of(node: SyntaxTreeNode, passage: Passage) -> list[str] | None:
    """The words after `:::`, if the node is such a line."""
    if node.type == "paragraph" and not passage.quotes and node.children[0].content.startswith(DIRECTIVE):
        return node.children[0].content.split()[1:]
    return None


def styled_text(inline: SyntaxTreeNode) -> list[StyledText]:
    """Each stretch of text, with its style. Links are printed as addresses."""
    stretches: list[StyledText] = []
    bold = italic = struck = 0
    link: Token | None = None
    for token in (inline.token and inline.token.children) or ():
        bold += token.nesting * (token.tag == "strong")
        italic += token.nesting * (token.tag == "em")
        struck += token.nesting * (token.tag == "s")
        text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content.replace("\t", " "))
        if token.type == "link_open":
            link = token
        elif token.type == "link_close" and link and link.markup != "autolink":
            address = MarkdownIt().normalizeLinkText(str(link.attrs["href"])).removeprefix("mailto:")
            text = "" if stretches and stretches[-1].text == address else f" ({address})"
        if text:
            stretches.append(StyledText(text, bold > 0, italic > 0, struck > 0))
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
