"""A description as the HTML that KDP's form takes: a few tags, and no address, price or review."""

import html
import re
from collections.abc import Callable
from itertools import groupby

from markdown_it.tree import SyntaxTreeNode

from hitoribook.book.text.markup import Passage, parse, styled_text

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
