"""The words on the back cover.

`cover.text` is often meant as plain text, so it is read as the part of Markdown that loses no word or figure.
"""

import re
from itertools import groupby
from textwrap import indent

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from hitoribook.book.model import Book
from hitoribook.book.text.markup import Passage, StyledText, escaped, new_parser, plain_paragraphs, styled_text
from hitoribook.book.text.pictures import target_of
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import refusal

_LOSE_WORDS = ["front_matter", "footnote_def", "footnote_ref", "footnote_inline", "notes", "reference"]
_LOSE_WORDS += ["code", "fence", "backticks", "hr", "lheading", "table"]
_MEANT_AS_TYPED = re.compile(
    r"""\\\\ | (?m:^-{3,}$)                # two backslashes, and a rule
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
    return [Markup(_block(node)) for node in _parsed(book.cover.text, book.place("cover.text"), wording)]


def slogan_of(book: Book, wording: Wording) -> str:
    if not book.cover.slogan:
        return ""
    line = f"<span>{book.cover.slogan}"  # so that it can start no list or heading
    return " ".join(map(_inline, _parsed(line, book.place("cover.slogan"), wording)))


def own_words(book: Book, wording: Wording) -> str:
    """The slogan and the paragraphs, as they are printed."""
    markdown = "\n\n".join([slogan_of(book, wording), *blurb_of(book, wording)])
    return " ".join(plain_paragraphs(Passage(book.place("cover.text"), markdown)))


def _parsed(text: str, place: str, wording: Wording) -> list[SyntaxTreeNode]:
    parser = new_parser(wording.quotes).disable(_LOSE_WORDS)
    tree = SyntaxTreeNode(parser.parse(_MEANT_AS_TYPED.sub(lambda marks: escaped(marks[0]), text)))
    for node in tree.walk(include_self=False):
        if node.type == "bullet_list" and node.map:
            node.meta["has_bullets"] = node.markup not in text.split("\n")[node.map[0]].lstrip("> \t")[:1]
        if node.type == "unset":
            raise refusal(node.content, place, node.info)
        if target_of(node) or node.type in ("image", "page_break") or node.tag == "s":
            raise refusal("the back cover's text can have no picture, page break or struck words", place, "delete it")
    return tree.children


def _block(node: SyntaxTreeNode) -> str:
    match node.type:
        case "paragraph":
            return _inline(node)
        case "heading":
            return "### " + _inline(node).replace("\\\n", " ")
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
    if node.meta.get("has_bullets") or (len(items) > 1 and (counts_up or node.type == "bullet_list")):
        return "\n\n".join(marker + indent(text, " " * (len(marker) + 1))[len(marker) :] for marker, text in items)
    return "\n\n".join(f"{escaped(marker)} {text}" for marker, text in items)


def _inline(node: SyntaxTreeNode) -> str:
    lines = _marked(styled_text(node.children[0]), ("**", "*")).split("\n")
    return "\\\n".join(filter(None, map(str.strip, lines)))


def _marked(stretches: list[StyledText], marks: tuple[str, ...]) -> str:
    """Bold, and within that italics, which also stand for underlining. A mark must touch its words."""
    if not marks:
        return "\n".join(map(escaped, "".join(one.text for one in stretches).split("\n")))
    runs = groupby(stretches, lambda one: one.bold if marks[0] == "**" else one.italic or one.line == "under")
    texts = ((marks[0] * is_on, _marked(list(run), marks[1:])) for is_on, run in runs)
    return "".join(re.sub(r"\S(.*\S)?", rf"{mark}\g<0>{mark}", text) for mark, text in texts)
