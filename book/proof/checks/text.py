"""Slips in the prose: left-over markup, doubled words and stranded headings."""

import re
from collections.abc import Iterator

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.lines import squeezed
from hitoribook.book.proof.read.pages import PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.generator.messages import quoted

_MARKUP = re.compile(
    r"""\{\{ | \}\} | \{% | %\} | \{\# | \#\} | \{\w+\} | %\(\w+\)s | \ufffc   # templates
      | </?[a-zA-Z][\w-]*(?:\s+[\w-]+=[^<>]{1,80})?\s*/?> | &(?:[a-zA-Z]{2,8}|\#\d{2,6}|\#x[0-9a-fA-F]{2,6});   # HTML
      | \*\* | (?<!\w)__(?=[^\W_]) | (?<![\w*])\*[^\W\d][^*]{0,60}\*(?!\w) | \]\( | ` | ^\#{1,6}\s   # Markdown
    """,
    re.VERBOSE,
)
_DOUBLED = re.compile(rf"(?<![\w’'{UNNAMED}-])([^\W\d_]+) (\1)(?![\w’'{UNNAMED}-])", re.IGNORECASE)


def check_text(printed: PrintedBook, own_text: list[str]) -> Iterator[Finding]:
    """`own_text` is what the spec says to print just so, whatever it looks like."""
    own = [squeezed(text).casefold() for text in own_text]
    told: set[str] = set()
    for page in printed.pages:
        for block in page.all_text:
            is_head = block.lines[0] in page.head
            if is_head and block.text in told:
                continue
            if is_head:
                told.add(block.text)
            for slip in _MARKUP.finditer(block.text):
                if not _is_own(slip[0], own):
                    message = f"{quoted(slip[0])} looks like left-over markup"
                    yield Finding("markup", page.number, message, box=block.box_of(*slip.span()))
                    break
            for slip in _DOUBLED.finditer(block.text):
                # A subheading is often followed by its own word, with a capital.
                new_start = slip[2][0].isupper() and any(line.text.endswith(slip[1]) for line in block.lines[:-1])
                if not (new_start or slip[1].casefold() in printed.vocabulary.may_double or _is_own(slip[0], own)):
                    message = f"{quoted(slip[0])} says the word twice"
                    yield Finding("doubled-word", page.number, message, box=block.box_of(*slip.span()))
    for page in printed.pages[:-1]:
        yield from _stranded_heading(page)


def _is_own(slip: str, own: list[str]) -> bool:
    return any(squeezed(slip).casefold() in text for text in own)


def _stranded_heading(page: PrintedPage) -> Iterator[Finding]:
    """A heading with prose above it and nothing below."""
    if not (rows := page.rows) or len(rows[-1]) > 1:
        return
    [last], body = rows[-1], page.body_size
    is_heading = last.size > body * 1.04 or (last.bold and last.size >= body)
    has_prose = sum(row[0].size == body and not row[0].bold for row in rows) >= 3
    is_last = all(figure.grid.frame.top < last.baseline for figure in page.figures)
    if is_heading and has_prose and is_last and last.text[-1] not in ".!" and any(map(str.isalpha, last.text)):
        message = f"the heading {quoted(last.text)} ends the page, apart from its text"
        yield Finding("stranded-heading", page.number, message, box=last.box)
