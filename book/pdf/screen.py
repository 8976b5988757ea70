"""The screen edition: the front cover, and then the pages with their links and bookmarks."""

import re
from collections.abc import Iterator
from dataclasses import replace

from hitoribook.book.model import Book
from hitoribook.book.pdf.interior import Interior
from hitoribook.book.pdf.origins import Origins
from hitoribook.book.pdf.press import document_of
from hitoribook.book.text.copies import play_address
from hitoribook.book.text.parts import Anchor
from hitoribook.layout.ink import Ink, Page, Text, line_of
from hitoribook.layout.navigation.links import Bookmark, Link, PlacedLine, placed_lines, reference_links
from hitoribook.layout.navigation.references import with_page_numbers
from hitoribook.layout.pdf import write_pdf

_CONTENTS = str(Anchor("contents"))
_APART = 1.5  # ems between the things at a page's foot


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
        self._contents = origins.string("contents")
        self._how_to_play = origins.string("play_online")
        self._playable = {
            str(Anchor("puzzle", number)): (origins.string("puzzle", number=number), address)
            for number, grid in enumerate(interior.manuscript.grids, 1)
            if (address := play_address(grid))
        }

    def page(self, number: int) -> tuple[list[Ink], list[Link]]:
        pagination = self._pagination
        ink, page, frame = pagination.finished_page(number), pagination.pages[number - 1], pagination.frame
        lines = list(placed_lines(page.ink, self.anchors, frame.inside, frame.top))
        to_play = list(self._play_links(page, lines))
        links = [*reference_links(lines), *self._hint_links(page, lines), *to_play]
        for text in self._foot(ink, bool(to_play)):
            ink.append(text)
            if (line := PlacedLine(text, self.anchors)).words == self._contents:
                links.append(line.link(self.anchors[_CONTENTS]))
        return [*ink, *(link.underline for link in links)], links

    def bookmarks(self) -> Iterator[Bookmark]:
        def bookmark(title: str, reference: str, depth: int) -> Bookmark:
            return Bookmark(" ".join(title.split()), int(with_page_numbers(reference, self.anchors)), depth)

        yield Bookmark(self._contents, self.anchors[_CONTENTS])
        for entry in self._entries:
            yield bookmark(entry.title, entry.page, entry.is_in_part)
            yield from (bookmark(topic.title, topic.page, entry.is_in_part + 1) for topic in entry.topics)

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
        for text in filter(None, (self._how_to_play * has_puzzles, self._contents)):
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
