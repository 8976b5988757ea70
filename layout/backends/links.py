"""What a reader can tap in a screen edition: finding the words on a finished page, and writing links and bookmarks."""

import re
import string
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple
from urllib.parse import quote

import pikepdf
from pikepdf import Array, Dictionary, Name

from hitoribook.layout.ink import Ink, Squares, Strokes, Text, placed, rule
from hitoribook.layout.type.text import REFERENCE, with_page_numbers

_ABOVE, _BELOW, _BESIDE, _UNDERLINE_DROP = 0.85, 0.3, 0.1, 0.17  # ems
_UNDERLINE, _UNDERLINE_WEIGHT = (0.2, 0.45, 0.85), 0.5
_LONGEST_PHRASE = 4  # words, as in "Answer on page 12"
_SCHEMES = (r"(?i)(https?|ftp|mailto|tel):", ""), (r"[\w.+-]+@\w", "mailto:"), (r"[\w-]+\.[a-zA-Z]\S+$", "https://")


class Link(NamedTuple):
    """Words on one line, in points from the page's top left."""

    left: float
    right: float
    baseline: float
    size: float
    target: int | str  # a page, or a web address
    reach: float = 0  # how much further to the left it can be tapped

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        beside, y = self.size * _BESIDE, self.baseline
        return self.left - self.reach - beside, y - self.size * _ABOVE, self.right + beside, y + self.size * _BELOW

    @property
    def underline(self) -> Strokes:
        y = self.baseline + self.size * _UNDERLINE_DROP
        return rule(self.left, y, self.right - self.left, _UNDERLINE, _UNDERLINE_WEIGHT)


class Bookmark(NamedTuple):
    title: str
    page: int
    depth: int = 0  # it stands under the last one that is less deep


class PlacedLine(NamedTuple):
    """`text` has its place on the page, and `pages` fill in its references."""

    text: Text
    pages: Mapping[str, int]

    @property
    def words(self) -> str:
        return "".join(run.text for run in self.text.runs)

    def link(self, target: int | str, start: int = 0, end: int | None = None) -> Link:
        """Over those characters of `words`."""
        return Link(self.x_at(start), self.x_at(end), self.text.y, self.text.size, target)

    def x_at(self, index: int | None) -> float:
        """None is the end of the line."""
        return self.text.x - self.text.overhang(self._width(None)) + self._width(index)

    def _width(self, end: int | None) -> float:
        width, rest = 0.0, len(self.words) if end is None else end
        for run in self.text.runs:
            width += run.face.width(with_page_numbers(run.text[:rest], self.pages), self.text.size)
            rest = max(0, rest - len(run.text))
        return width


def placed_lines(ink: Iterable[Ink], pages: Mapping[str, int], left: float = 0, top: float = 0) -> list[PlacedLine]:
    return [PlacedLine(item, pages) for item in placed(Text, ink, left, top)]


def address_links(lines: Iterable[PlacedLine]) -> Iterator[Link]:
    for line in lines:
        end = 0
        for address, runs in groupby(line.text.runs, attrgetter("link")):
            start, end = end, end + sum(len(run.text) for run in runs)
            if target := _uri(address):
                yield line.link(target, start, end)


def code_links(ink: Iterable[Ink]) -> Iterator[Link]:
    for code in placed(Squares, ink):
        if target := _uri(code.link):
            side = (max(code.at)[0] + 1) * code.pitch
            size = side / (_ABOVE + _BELOW)
            yield Link(code.x, code.x + side, code.y + size * _ABOVE, size, target)


def _uri(address: str) -> str | None:
    """Only for the web, mail or a telephone: a QR code may hold any text."""
    scheme = next((scheme for pattern, scheme in _SCHEMES if re.match(pattern, address)), None)
    return None if scheme is None else quote(scheme + address, safe=string.punctuation)


def reference_links(lines: Sequence[PlacedLine]) -> Iterator[Link]:
    """One for every page number in the text."""
    for line in lines:
        for reference in REFERENCE.finditer(line.words):
            link = line.link(line.pages[reference[1]], _phrase_start(line.words[: reference.start()]), reference.end())
            yield link._replace(reach=_to_its_title(link, lines)) if reference[0] == line.words else link


def _phrase_start(before: str) -> int:
    """A label's whole phrase is tapped, and in a sentence the word before the number."""
    phrase = re.split(rf" · |{REFERENCE.pattern}", before)[-1]
    if not (phrase[:1].isupper() and re.fullmatch(r"[\w\s]+", phrase) and len(phrase.split()) < _LONGEST_PHRASE):
        phrase = re.split(r"[^\w.](?=[\w.]*\s*$)(?!\s*$)", phrase)[-1]
    return len(before) - len(phrase.lstrip())


def _to_its_title(number: Link, lines: Sequence[PlacedLine]) -> float:
    """In the contents the whole row is tapped, back to the number of the column before."""
    row = [line for line in lines if abs(line.text.y - number.baseline) < 1 and line.x_at(0) < number.left]
    edge = max((line.x_at(None) for line in row if REFERENCE.fullmatch(line.words)), default=0)
    return number.left - min((line.x_at(0) for line in row if line.x_at(0) > edge), default=number.left)


def add_links(pdf: pikepdf.Pdf, links: Sequence[Sequence[Link]], bookmarks: Sequence[Bookmark], height: float) -> None:
    """`links` are each page's."""
    pages = [page.obj for page in pdf.pages]

    def top_of(page: int) -> Array:
        return Array([pages[page - 1], Name.XYZ, None, height, None])  # at the reader's own zoom

    def annotation(link: Link) -> pikepdf.Object:
        left, top, right, bottom = link.box
        box = [round(edge, 2) for edge in (left, height - bottom, right, height - top)]
        entries = Dictionary(Type=Name.Annot, Subtype=Name.Link, Rect=box, Border=[0, 0, 0])
        if isinstance(link.target, int):
            entries.Dest = top_of(link.target)
        else:
            entries.A = Dictionary(S=Name.URI, URI=link.target)
        return pdf.make_indirect(entries)

    for page, some in zip(pages, links, strict=True):
        if some:
            page.Annots = Array(map(annotation, some))
    with pdf.open_outline() as outline:
        levels = [outline.root]
        for title, number, depth in bookmarks:
            item = pikepdf.OutlineItem(title, top_of(number))
            levels[depth].append(item)
            levels[depth + 1 :] = [item.children]
    pdf.Root.PageMode, pdf.Root.PageLayout = Name.UseOutlines, Name.SinglePage
