"""What is made for a screen: the edition with links and bookmarks, and the pictures for a shop's page."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from hitoribook.book.model import Book, spread
from hitoribook.book.pdf.art import open_art
from hitoribook.book.pdf.cover import panels_of, set_cover
from hitoribook.book.pdf.cover_matter import back_puzzle
from hitoribook.book.pdf.interior import Interior
from hitoribook.book.pdf.press import document_of
from hitoribook.book.pdf.typesetting import Origins
from hitoribook.book.text.copies import play_address
from hitoribook.book.text.parts import Anchor, ProsePart
from hitoribook.generator.errors import refusal
from hitoribook.generator.model import Puzzle
from hitoribook.layout.backends.images import colour_jpeg, grey_png
from hitoribook.layout.backends.links import (
    Bookmark,
    Link,
    PlacedLine,
    address_links,
    code_links,
    placed_lines,
    reference_links,
)
from hitoribook.layout.backends.pdf import write_pdf
from hitoribook.layout.colour import Inks
from hitoribook.layout.cover.matter import Area
from hitoribook.layout.ink import Group, Ink, Numbers, Page, Picture, Text, line_of
from hitoribook.layout.pictures.files import for_the_cover, no_finer_than_needed
from hitoribook.layout.style import INCH
from hitoribook.layout.type.text import with_page_numbers

_CONTENTS = str(Anchor("contents"))
_APART = 1.5  # ems between the things at a page's foot

_COVER_DPI, _PAGE_DPI, _MOST_PIXELS_A_SIDE = 300, 200, 4000
_MOST_PUZZLE_PAGES = 5


def print_screen_edition(book: Book, interior: Interior, front: list[Ink]) -> bytes:
    """The cover counts as page 1, so that the printed numbers are those of every viewer."""
    screen = _Screen(interior)
    pages, links = [front], [list[Link]()]
    for number in range(2, interior.pages + 2):
        ink, on_page = screen.page(number)
        pages.append(ink)
        links.append(on_page)
    document = replace(document_of(book, interior.pagination.style), links=links, bookmarks=list(screen.bookmarks()))
    return write_pdf(document, pages, screen.anchors)


class _Screen:
    def __init__(self, interior: Interior) -> None:
        bound, self._entries, origins = interior.pagination, interior.contents, Origins(interior.wording)
        self.anchors = {name: page + 1 for name, page in bound.anchors.items()}
        centred = replace(bound.frame, inside=(bound.frame.page_width - bound.frame.width) / 2)
        self._pagination = replace(bound, frame=centred, pages=[Page(), *bound.pages], anchors=self.anchors)
        self._contents = origins.string("contents") if self._entries else ""
        self._how_to_play = origins.string("play_online")
        name = "day" if interior.manuscript.summary.days else "puzzle"
        self._playable = {
            str(Anchor("puzzle", number)): (origins.string(name, number=number), address)
            for number, grid in enumerate(interior.manuscript.grids, 1)
            if (address := play_address(grid))
        }

    def page(self, number: int) -> tuple[list[Ink], list[Link]]:
        pagination = self._pagination
        ink, page, frame = pagination.finished_page(number), pagination.pages[number - 1], pagination.frame
        lines = placed_lines(page.ink, self.anchors, frame.inside, frame.top)
        to_play = list(self._play_links(page, lines))
        links = [*reference_links(lines), *self._hint_links(page, lines), *to_play, *address_links(lines)]
        for text in self._foot(ink, bool(to_play)):
            ink.append(text)
            if (line := PlacedLine(text, self.anchors)).words == self._contents:
                links.append(line.link(self.anchors[_CONTENTS]))
        return [*ink, *(link.underline for link in links)], [*links, *code_links(ink)]

    def bookmarks(self) -> Iterator[Bookmark]:
        def bookmark(title: str, reference: str, depth: int) -> Bookmark:
            return Bookmark(" ".join(title.split()), int(with_page_numbers(reference, self.anchors)), depth)

        if self._contents:
            yield Bookmark(self._contents, self.anchors[_CONTENTS])
        for entry in self._entries:
            depth = 1 if entry.is_in_part else 0
            yield bookmark(entry.title, entry.page, depth)
            yield from (bookmark(topic.title, topic.page, depth + 1) for topic in entry.topics)

    def _play_links(self, page: Page, lines: list[PlacedLine]) -> Iterator[Link]:
        """On the puzzle's name, which even a crowded page has. On the grid, a pen would set it off."""
        for name, address in (self._playable[anchor] for anchor in page.anchors if anchor in self._playable):
            pattern = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.IGNORECASE)
            yield from (line.link(address, *found.span()) for line in lines if (found := pattern.search(line.words)))

    def _hint_links(self, page: Page, lines: list[PlacedLine]) -> Iterator[Link]:
        """From a hint's number back to its puzzle."""
        for line in (line for line in lines if line.words.strip(" .").isdecimal()):
            hint, puzzle = (str(Anchor(name, int(line.words.strip(" .")))) for name in ("hint", "puzzle"))
            if hint in page.anchors and puzzle in self.anchors:
                yield line.link(self.anchors[puzzle])

    def _foot(self, ink: list[Ink], has_puzzles: bool) -> Iterator[Text]:
        """Beside the folio, as far as there is room: how to play a puzzle, and the way back to the contents."""
        frame, kind = self._pagination.frame, self._pagination.style.running_head
        folios = [line for line in placed_lines(ink, self.anchors) if abs(line.text.y - frame.folio_baseline) < 1]
        if not folios:
            return
        before, after = folios[0].x_at(0) - frame.inside, frame.inside + frame.width - folios[0].x_at(None)
        room, used, texts = max(before, after), 0.0, list[str]()
        for text in filter(None, (self._how_to_play if has_puzzles else "", self._contents)):
            if used + (width := kind.face.width(text, kind.size) + kind.size * _APART) <= room:
                texts.insert(0, text)
                used += width
        offset = 0.0
        for text in texts:
            if before >= after:
                yield line_of(text, frame.inside + offset, frame.folio_baseline, kind)
            else:
                yield line_of(text, frame.inside + frame.width - offset, frame.folio_baseline, kind, "right")
            offset += kind.face.width(text, kind.size) + kind.size * _APART


class Sides(NamedTuple):
    front: list[Ink]
    back: list[Ink]


def cover_sides(book: Book, interior: Interior, spine: float | None) -> Sides:
    """As a buyer sees them: each alone, at trim size and in RGB. Neither needs the spine, which may be unknown."""
    printer, cover = book.printer.model_copy(update={"pdfx": False}), replace(book.cover, icc=None)
    book = replace(book, printer=printer, cover=cover)
    if cover.wrap and (wrap := open_art(book, [])):
        return _sides_of_wrap(book, wrap)
    to_try, _ = back_puzzle(book, interior)
    layout, ink = set_cover(book, interior.manuscript.summary, interior.materials, 0, spine or 0, [], to_try)

    def cut_out(panel: Area) -> list[Ink]:
        side = _trimmed(book, panel)
        return [Group(-side.x, -side.y, list(_on(side, ink)))]

    return Sides(cut_out(layout.panels.front), cut_out(layout.panels.back))


def _trimmed(book: Book, panel: Area) -> Area:
    """A hardcover's panel is a little taller than a page, and narrower for its hinge."""
    width, height = (side * INCH for side in book.trim)
    return Area(panel.x + (panel.width - width) / 2, panel.y + (panel.height - height) / 2, width, height)


def _on(side: Area, ink: Iterable[Ink], left: float = 0) -> Iterator[Ink]:
    """Without the words, grids and pictures that lie off the page, where a search would still find them."""
    for item in ink:
        x = left + item.x
        if isinstance(item, Group) and not (item.turned or item.rigid):
            yield item._replace(ink=list(_on(side, item.ink, x)))
        elif isinstance(item, Picture):
            if x < side.right and x + item.width > side.x + 0.01:
                yield item
        elif not isinstance(item, Text | Numbers | Group) or side.x < x < side.right:
            yield item


def _sides_of_wrap(book: Book, wrap: Image.Image) -> Sides:
    """The picture's own proportions tell the spine that it was drawn for."""
    spineless = panels_of(book, 0).sheet
    scale = wrap.height / spineless.height
    if (spine := (wrap.width / scale - spineless.width) / INCH) < -0.01:
        message = (
            f"cover.wrap has {wrap.width} x {wrap.height} pixels, too narrow for a back and a front of {book.trim}"
        )
        raise refusal(message, book.place("cover.wrap"), "for the front alone, use cover.picture")
    panels = panels_of(book, spine)

    def cut_out(panel: Area) -> list[Ink]:
        side = _trimmed(book, panel)
        image = wrap.crop((side.x * scale, side.y * scale, side.right * scale, side.bottom * scale))
        return [Picture(0, 0, side.width, side.height, for_the_cover(no_finer_than_needed(image, side.width), Inks()))]

    return Sides(cut_out(panels.front), cut_out(panels.back))


class ShopPictures(NamedTuple):
    front: bytes  # JPEG
    back: bytes
    samples: list[bytes]  # PNG


def shop_pictures(book: Book, puzzles: Sequence[Puzzle], interior: Interior, pdf: bytes, sides: Sides) -> ShopPictures:
    """The front, the back, and sample pages of `pdf`, the interior, that give no answer away."""
    finest = _MOST_PIXELS_A_SIDE / max(book.trim)
    cover = write_pdf(document_of(book, interior.pagination.style), sides, {})
    front, back = (colour_jpeg(cover, page, min(_COVER_DPI, finest)) for page in (1, 2))
    anchors = [*[Anchor("contents")] * bool(interior.contents), *_rules(interior), *_one_of_each_kind(puzzles)]
    pages = sorted({interior.pagination.anchors[str(anchor)] for anchor in anchors})
    return ShopPictures(front, back, [grey_png(pdf, page, min(_PAGE_DPI, finest)) for page in pages])


def _rules(interior: Interior) -> list[Anchor]:
    """Unless their diagrams show one of the book's own puzzles."""
    grids = set(interior.manuscript.grids)
    prose = (part for part in interior.manuscript.parts if isinstance(part, ProsePart))
    rules = (part for part in prose if part.anchor == Anchor("rules"))
    return [part.anchor for part in rules if not any(shown.grid in grids for shown, _ in part.passage.diagrams)]


def _one_of_each_kind(puzzles: Sequence[Puzzle]) -> list[Anchor]:
    """The first of each level and size, or some of those from first to last. A book of one kind adds its last."""
    firsts: dict[object, int] = {}
    for number, puzzle in enumerate(puzzles, 1):
        firsts.setdefault((puzzle.difficulty, len(puzzle.grid), len(puzzle.grid[0])), number)
    numbers = list(firsts.values()) if len(firsts) > 1 else [1, len(puzzles)]
    return [Anchor("puzzle", number) for number in spread(numbers, _MOST_PUZZLE_PAGES)]
