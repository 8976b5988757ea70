"""What a book calls itself (title, subtitle, volume, author, series, publisher and tagline), and where it says so."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import hypot
from typing import NamedTuple

from hitoribook.book.model import Book
from hitoribook.book.proof.read.cover import PrintedCover
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.lines import TextBlock, TextLine, blocks_of_rows, squeezed, whole_rows
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.promises import PromiseReader
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.wording import Wording


class TitleText(NamedTuple):
    role: str  # "title", "subtitle", "volume", "author", "series" or "publisher"
    text: str


class Titles(NamedTuple):
    texts: list[TitleText]  # the spec's, or without one the title page's
    from_spec: bool
    title_page: list[TextLine]  # empty if the book has none
    has_logo: bool
    page: int  # in the PDF, where the title page is due
    wording: Wording

    @property
    def source(self) -> str:
        return "the spec" if self.from_spec else "the title page"


def read_titles(printed: PrintedBook, book: Book | None) -> Titles:
    page, wording = printed.after_cover[0], printed.vocabulary.wording
    rows = whole_rows(page.lines)
    is_title_page = rows and rows[0].baseline < page.height / 2 and not page.folio and not page.figures
    if not is_title_page or page in printed.pages_titled("contents"):
        rows = []
    if book:
        texts = title_part(book, wording)._asdict().items()
        stated = [TitleText(role, text) for role, text in texts if text and squeezed(text)]
        return Titles(stated, True, rows, book.logo is not None, page.number, wording)
    blocks = blocks_of_rows(rows)
    lower = (block for block in blocks[1:] if block.box.top > 0.6 * page.height)
    foot = [block for block in lower if not names_a_volume(block.text, wording)][-2:]
    # A series stands above the title, in smaller type.
    has_series = len(blocks) > len(foot) + 1 and blocks[1].size > blocks[0].size and not blocks[0].lines[0].bold
    roles = dict(zip(blocks, ["series", "title"] if has_series else ["title"], strict=False))
    if foot and _is_publisher(foot, printed):
        roles[foot.pop()] = "publisher"
    volumes = dict.fromkeys((block for block in blocks if names_a_volume(block.text, wording)), "volume")
    roles = dict.fromkeys(foot, "author") | volumes | roles
    found = [TitleText(roles.get(block, "subtitle"), block.text) for block in blocks]
    found.sort(key=lambda one: one.role != "title")
    return Titles(found, False, rows, bool(rows and page.pictures), page.number, wording)


def _is_publisher(foot: list[TextBlock], printed: PrintedBook) -> bool:
    """Asked of the title page's last name. An author's is bold, or else comes overleaf only after the ©."""
    overleaf = " ".join(line.text for page in printed.after_cover[1:2] for line in page.lines)
    said, name = comparable(overleaf, foot[-1].text)
    only_holds_copyright = said.count(name) == 1 and re.search(rf"©\d*{re.escape(name)}", said)
    return len(foot) > 1 or not (foot[-1].lines[0].bold or only_holds_copyright)


def names_a_volume(text: str, wording: Wording) -> bool:
    numbers = map(int, re.findall(r"\d{1,4}", text))
    return any(same_text(text, wording.string("volume", number=number)) for number in numbers)


def compare(texts: Sequence[TitleText], rows: Sequence[TextLine]) -> tuple[dict[TitleText, TextBlock], list[TextBlock]]:
    """Where each text fills whole rows, wherever they break, and what the rows say besides."""
    found, rest = {}, list(rows)
    for text in texts:
        runs = (slice(start, end + 1) for start in range(len(rest)) for end in range(start, len(rest)))
        if run := next((run for run in runs if _fills(text.text, rest, run)), None):
            found[text] = TextBlock(tuple(rest[run]))
            del rest[run]
    alike = (lines for block in blocks_of_rows(rest) for _, lines in groupby(block.lines, lambda line: line.bold))
    return found, [TextBlock(tuple(lines)) for lines in alike]


def _fills(text: str, rows: list[TextLine], run: slice) -> bool:
    """A page does not bear the title "Quiet Hours" if its next row adds "Again" in the same type."""
    if not same_text(text, " ".join(row.text for row in rows[run])):
        return False
    pairs = (rows[max(0, edge - 1) : edge + 1] for edge in (run.start, run.stop))
    return not any(len(pair) == 2 and _run_on(*pair) for pair in pairs)


def _run_on(above: TextLine, below: TextLine) -> bool:
    """The rows of one text stand closer than two texts do."""
    return above.size == below.size and 0.5 < (below.baseline - above.baseline) / above.size < 1.2


def same_text(one: str, other: str) -> bool:
    """A designer may set a title in capitals."""
    return len(set(comparable(one, other))) == 1


def comparable(*texts: str) -> list[str]:
    """Without spaces and case, and without the letters beyond ASCII if any of those could not be read."""
    if UNNAMED in "".join(texts):
        texts = tuple(re.sub(r"[^\0-\x7f\s]", UNNAMED, text) for text in texts)
    return [squeezed(text).casefold() for text in texts]


def read_front(cover: PrintedCover, titles: Titles) -> tuple[TextBlock | None, list[TextLine]]:
    """The tagline, whose parts may stand apart, and the other rows but for the word Hitori and a child's age."""
    (found, _), wording = compare(titles.texts, cover.front), titles.wording
    titled = {line for block in found.values() for line in block.lines}
    ours = wording.string("hitori"), wording.string("cover_ages")
    rows = [row for row in cover.front if row in titled or not any(same_text(row.text, one) for one in ours)]
    reader = PromiseReader(wording)
    rest = [row for row in rows if row not in titled]
    figures = [row for row in rest if re.fullmatch(r"\d[\d,.]*", row.text)]
    if figure := max(figures, key=lambda row: row.size, default=None):
        near = sorted((row for row in rest if row != figure), key=lambda row: _distance(figure, row))
        level = [row for row in near if any(one.stands_alone for one in reader.levels(row.text))][:1]
        words = [figure, *[row for row in near if row not in level][:1]]
        tagline = TextBlock((*words, *(row._replace(text=f"· {row.text}") for row in level)))
        return tagline, [row for row in rows if row not in (*words, *level)]
    # A long one is set as one text, and one without its count is only the levels.
    _, other = compare(titles.texts, rows)
    texts = (block for block in other if not names_a_volume(block.text, wording))
    whole = next((one for one in texts if re.match(r"\d", one.text) or any(reader.levels(one.text))), None)
    return whole, [row for row in rows if not (whole and row in whole.lines)]


def _distance(one: TextLine, other: TextLine) -> float:
    down = max(one.box.top, other.box.top) - min(one.box.bottom, other.box.bottom)
    return hypot(max(0, one.box.gap_across(other.box)), max(0, down))
