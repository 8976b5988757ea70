"""The words for a shop's page, as Markdown that a person can also read and paste from.

The description also comes as the HTML that KDP's form takes: a few tags, and no address, price or review.
"""

import html
import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from hitoribook.book.model import Book
from hitoribook.book.text.blurb import back_passage
from hitoribook.book.text.markup import DIRECTIVE, Passage, parse, styled_text
from hitoribook.book.text.parts import Manuscript, ProsePart
from hitoribook.book.text.wording import Wording
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.model import Puzzle

_SOFT_BREAK = re.compile(r"(?<=[^\n\\])\n(?![\s#>|]|[*+-] |\d+[.)] )")
_ESCAPE = re.compile(r"\\(.)")
_HARMLESS = ",;:'\"?!/()%@{}=.+-"
_ONLY_MARKERS = re.compile(r"[\s>*+\-\d.)]*")
_TAGS = {"heading": "h4", "paragraph": "p", "bullet_list": "ul", "ordered_list": "ol", "list_item": "li"}
_QUOTATION = r"[“„«‘\"].*[”“»’\"]"
_MONEY = r"(?:[$£€¥]|\b(?:USD|GBP|EUR|CAD|AUD|CHF|dollars?|pounds?|euros?)\b)"
_BARRED = re.compile(
    rf"""://|\bwww\.|@\w|\w\w\.(?-i:[a-z]{{2,}})\b|\+\d[\d ()-]{{7}}   # an address or a telephone number
       | {_MONEY}\s?\d | \d\s?{_MONEY}
       | ★ | ^{_QUOTATION}\s*(?:[—–(-].{{0,60}})?$ | ^[—–]\s?(?-i:[A-Z]).{{0,60}}$   # a review, or who wrote it
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SENTENCE = re.compile(rf"(?:{_QUOTATION}\s*[—–(-].{{0,60}}$|.+?(?:[.!?]\s|$))\s*", re.MULTILINE)


class TableRow(NamedTuple):
    level: str
    size: str
    puzzles: int


class Listing(NamedTuple):
    markdown: str
    description: str  # in HTML
    left_out: list[str]  # of that


def write_listing(
    book: Book, puzzles: Sequence[Puzzle], manuscript: Manuscript, wording: Wording, pages: int
) -> Listing:
    """The description starts with the back cover's words, so that the two never disagree."""
    back = _as_description(back_passage(book, manuscript.summary, wording).markdown)
    shapes = Counter((len(one.grid), len(one.grid[0]), DIFFICULTIES.index(one.difficulty)) for one in puzzles)
    size = {shape: wording.string("size", rows=shape[0], cols=shape[1]) for shape in sorted(shapes)}
    by_level = sorted(size, key=lambda shape: shape[2])
    # Hardly any search phrase can do without the word for a puzzle.
    in_title = _stems(f"{book.title} {book.subtitle or ''}") - _stems(wording.string("puzzle", number=""))
    passage = wording.passage(
        "listing",
        book=manuscript.summary,
        back=Markup(back),
        kinds=[TableRow(DIFFICULTIES[shape[2]], size[shape], shapes[shape]) for shape in by_level],
        sizes=list(dict.fromkeys(size.values())),
        days=wording.phrasing.dates.span(days[0], days[-1], True) if (days := manuscript.summary.days) else None,
        has_page={part.anchor.name for part in manuscript.parts if isinstance(part, ProsePart)}.__contains__,
        repeats_title=lambda keyword: bool(_stems(keyword) & in_title),
        binding=book.binding,
        pages=pages,
        inches=[round(side, 2) for side in book.trim] if wording.language.conventions.inches else [],
        centimetres=[round(side * 2.54, 1) for side in book.trim],
    )
    lines = map(_with_fewer_escapes, passage.markdown.strip().split("\n"))
    description = next((section for section in re.split(r"(?m)^## .*", passage.markdown) if back in section), back)
    markdown = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n"
    return Listing(markdown, *description_html(description, book.printer.longest_description, wording.phrasing.spaced))


def _stems(text: str) -> set[str]:
    """Without short words such as "and" or "with". A shop takes "puzzle" and "puzzles" for one."""
    return {word.removesuffix("s") for word in re.findall(r"\w{5,}", text.casefold())}


def _as_description(back: str) -> str:
    """Without diagrams, and with each paragraph on one line, as a shop's form wants it."""
    back = re.sub(r"(?m)^#+ (.*)", r"### \1\n", re.sub(rf"(?m)^{DIRECTIVE}.*", "", back))
    return _SOFT_BREAK.sub(" ", back).strip()


def _with_fewer_escapes(line: str) -> str:
    """Values come with every mark escaped. Most can only become markup at the start of a line."""

    def plainer(escape: re.Match[str]) -> str:
        mark = escape[1]
        starts_block = mark in "+-=.):" and _ONLY_MARKERS.fullmatch(line[: escape.start()])
        is_plain_and = mark == "&" and line[escape.end() :].startswith(" ")
        return mark if is_plain_and or (mark in _HARMLESS and not starts_block) else escape[0]

    return _ESCAPE.sub(plainer, line)


def description_html(markdown: str, longest: int, spaced: Callable[[str], str] = str) -> tuple[str, list[str]]:
    """Also the words that were left out. `longest` is in characters, tags included."""
    whole, left_out = "", list[str]()
    for node in parse(Passage("", markdown)).children:
        block = _block(node, left_out, spaced)
        if len(whole + block) < longest:
            whole += block and f"{block}\n"
        else:
            left_out.append(_words(node))
    return whole, list(dict.fromkeys(left_out))


def _block(node: SyntaxTreeNode, left_out: list[str], spaced: Callable[[str], str]) -> str:
    if node.type == "inline":
        return _inline(node, left_out, spaced)
    if not (tag := _TAGS.get(node.type)):  # a quotation, mostly
        left_out.append(_words(node))
        return ""
    within = "".join(_block(child, left_out, spaced) for child in node.children)
    if tag == "li":
        within = within.replace("</p><p>", "<br>").replace("<p>", "").replace("</p>", "")
    return within and f"<{tag}>{within}</{tag}>"


def _inline(node: SyntaxTreeNode, left_out: list[str], spaced: Callable[[str], str]) -> str:
    letters = [(letter, (one.bold, one.italic)) for one in styled_text(node) for letter in one.text]
    kept, line = [], ""
    for sentence in _SENTENCE.finditer("".join(letter for letter, _ in letters)):
        if _BARRED.search(sentence[0].strip()):
            left_out.append(sentence[0].strip())
        else:
            kept += letters[sentence.start() : sentence.end()]
    for (bold, italic), run in groupby(kept, lambda letter: letter[1]):
        text = html.escape(spaced("".join(letter for letter, _ in run)), quote=False)
        line += f"{'<b>' * bold}{'<i>' * italic}{text}{'</i>' * italic}{'</b>' * bold}"
    return line.strip().replace("\n", "<br>")


def _words(node: SyntaxTreeNode) -> str:
    return " ".join(one.content for one in node.walk() if one.type == "text")
