"""The words on the back cover.

`cover.text` is often meant as plain text, so it is read as the part of Markdown that loses no word or figure.
"""

import re
from textwrap import indent

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from hitoribook.book.model import Book
from hitoribook.book.text.markup import Passage, escaped, plain_paragraphs
from hitoribook.book.text.own_pages import own_page_plugin
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording

_KEEP_WORDS = ["heading", "list", "blockquote", "emphasis", "escape", "newline", "link"]
_LOSE_WORDS = ["front_matter", "comment", "footnote_def", "footnote_ref", "notes"]
_MEANT_AS_TYPED = re.compile(
    r"""\\(?![*_])                        # a backslash, unless it keeps a star or an underscore
      | (?<=[^\W_])\*+(?=[^\W_])          # 5*5*5
      | (?<![\\\S])[#>]+(?=[ ]*\d)        # "# 1 in puzzles", "> 100 grids"
    """,
    re.VERBOSE,
)
_WIDEST_POCKET = 4.5  # inches
_HEADLINE = re.compile(r"\A\s*(#+ .*)?")


def back_passage(book: Book, summary: BookSummary, wording: Wording) -> Passage:
    """The slogan takes the place of the template's headline, so that it works with every template."""
    kinds = {"children": book.audience == "children", "pocket": book.trim.width <= _WIDEST_POCKET}
    passage = wording.passage("back-cover", book=summary, text=blurb_of(book, wording), **kinds)
    if slogan := slogan_of(book, wording):
        passage.markdown = _HEADLINE.sub(lambda _: f"## {slogan}\n\n", passage.markdown)
    return passage


def blurb_of(book: Book, wording: Wording) -> list[Markup]:
    """Each paragraph or list as a template's Markdown, in which all but its emphasis and its markers is escaped."""
    if not book.cover.text:
        return []
    tokens = _parser(wording).parse(_protected(book.cover.text))
    return [Markup(_block(node)) for node in SyntaxTreeNode(tokens).children]


def slogan_of(book: Book, wording: Wording) -> str:
    if not book.cover.slogan:
        return ""
    return _inline(SyntaxTreeNode(_parser(wording).parseInline(_protected(book.cover.slogan))))


def own_words(book: Book, wording: Wording) -> str:
    """The slogan and the paragraphs, as they are printed."""
    markdown = "\n\n".join([slogan_of(book, wording), *blurb_of(book, wording)])
    return " ".join(plain_paragraphs(Passage(book.place("cover.text"), markdown)))


def _parser(wording: Wording) -> MarkdownIt:
    parser = MarkdownIt("zero", {"typographer": True, "quotes": wording.quotes}).use(own_page_plugin)
    return parser.enable(_KEEP_WORDS).disable(_LOSE_WORDS)


def _protected(text: str) -> str:
    return _MEANT_AS_TYPED.sub(lambda marks: escaped(marks[0]), text)


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "paragraph":
            return _inline(node)
        case "heading":
            return f"### {words}" if (words := _inline(node)) else escaped(node.markup)
        case "blockquote":
            return indent(_blocks(node), "> ", lambda _: True)
        case _:
            return _list(node)


def _blocks(node: SyntaxTreeNode) -> str:
    return "\n\n".join(map(_block, node.children))


def _list(node: SyntaxTreeNode) -> str:
    """A lone "- The Times" or "2027. A year of puzzles" is no list, and no number is changed."""
    items = [(item.info + item.markup, _blocks(item)) for item in node.children]
    counts_up = all(marker == f"{number}." for number, (marker, _) in enumerate(items, 1))
    if len(items) > 1 and (counts_up or node.type == "bullet_list"):
        return "\n\n".join(marker + indent(text, " " * (len(marker) + 1))[len(marker) :] for marker, text in items)
    return "\n\n".join(f"{escaped(marker)} {text}" for marker, text in items)


def _inline(node: SyntaxTreeNode) -> str:
    return "".join(map(_styled, node.children)).strip()


def _styled(node: SyntaxTreeNode) -> str:
    within = "".join(map(_styled, node.children))
    match node.type:
        case "text":
            return escaped(node.content)
        case "softbreak":
            return " "
        case "hardbreak":
            return "\\\n"
        case "link":
            address = MarkdownIt().normalizeLinkText(str(node.attrs["href"])).removeprefix("mailto:")
            aside = escaped(f"{address} {node.attrs.get('title', '')}".strip())
            return within if aside in (within, "") else f"{within} ({aside})"
        case "em" | "strong":
            return f"{node.markup}{within}{node.markup}"
        case _:
            return escaped(node.markup) + within + escaped(node.markup)
