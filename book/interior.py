"""Assembling the interior: the order of its parts, and settling the gutter and the page count together."""

from collections.abc import Sequence
from dataclasses import dataclass

from hitoribook.book.grid_pages import GridPages
from hitoribook.book.manuscript import Manuscript
from hitoribook.book.markup import Passage
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.press import frame_of, style_of
from hitoribook.book.summary import ChapterSummary, in_print_order
from hitoribook.book.typesetting import blocks_of, titled_blocks
from hitoribook.book.wording import Wording
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.model import DIFFICULTIES
from hitoribook.layout import pages as designs
from hitoribook.layout.binding import Binding
from hitoribook.layout.ink import Page
from hitoribook.layout.references import page_reference


@dataclass(frozen=True)
class Interior:
    binding: Binding
    notes_pages: int


def plan_interior(book: Book, stock: Sequence[StockedChapter], manuscript: Manuscript, wording: Wording) -> Interior:
    # The gutter only ever widens, so this ends. If a wider one shortens the book, it is merely generous.
    assumed = 0
    while True:
        interior = _Assembly(book, manuscript, wording, assumed).assemble(stock)
        pages = len(interior.binding.pages)
        if frame_of(book, interior.binding.style, max(pages, assumed)) == interior.binding.frame:
            return interior
        assumed = pages


def too_many_pages(book: Book, pages: str, limit: int) -> HitoriError:
    return refusal(
        f"the book needs {pages} pages, and {book.printer.name} prints at most {limit} at {book.trim} on {book.paper}",
        book.place("chapters"),
        "lower a count, raise per_page, or split the book into volumes",
    )


def title_lines(book: Book, wording: Wording) -> designs.TitleLines:
    volume = None if book.volume is None else wording.string("volume", number=book.volume)
    return designs.TitleLines(book.title, book.subtitle, volume, book.author)


def chapter_detail(chapter: ChapterSummary, wording: Wording) -> str:
    """Its puzzle numbers, with whatever of level and size the title leaves unsaid."""
    numbers = wording.string("puzzle_range", first=chapter.first, last=chapter.last)
    levels = [wording.string(level) for level in chapter.levels]
    shared = [values[0] for values in (levels, chapter.sizes) if len(values) == 1]
    return " · ".join([*(part for part in shared if part not in chapter.title.split()), numbers])


class _Assembly:
    def __init__(self, book: Book, manuscript: Manuscript, wording: Wording, pages: int) -> None:
        self.book, self.manuscript, self.wording = book, manuscript, wording
        self.style = style_of(book)
        self.frame = frame_of(book, self.style, pages)
        self.grids = GridPages(book, wording, pages, manuscript.summary.puzzles)
        self.contents: list[designs.ContentsEntry] = []
        self.parts: list[tuple[list[Page], str | None, bool]] = []

    def assemble(self, stock: Sequence[StockedChapter]) -> Interior:
        manuscript, frame, style = self.manuscript, self.frame, self.style
        self._add_listed_parts(stock)
        binding = Binding(self.book.title, frame, style)
        binding.add([designs.title_page(title_lines(self.book, self.wording), frame, style)])
        binding.add(designs.copyright_page(blocks_of(manuscript.copyright), frame, style))
        for passage in manuscript.front_pages:
            binding.add(designs.prose_pages(*titled_blocks(passage), frame, style), on_right=True)
        contents = designs.contents_pages(self.wording.string("contents"), self.contents, frame, style)
        binding.add(contents, on_right=True)
        for pages, anchor, on_right in self.parts:
            binding.add(pages, anchor, on_right)
        notes, used, least = 0, len(binding.pages), self.book.printer.min_pages
        if used + 2 - used % 2 < least:
            notes = least + least % 2 - 1 - used
            binding.add([designs.notes_page(self.wording.string("notes"), frame, style)] * notes)
        binding.close()
        return Interior(binding, notes)

    def _add_listed_parts(self, stock: Sequence[StockedChapter]) -> None:
        manuscript, frame, style = self.manuscript, self.frame, self.style
        for anchor, passage in manuscript.teaching.items():
            self._add_prose(passage, anchor, on_right=anchor == "rules")
        for chapter, entry, opener in zip(manuscript.summary.chapters, stock, manuscript.openers, strict=True):
            detail, rank = chapter_detail(chapter, self.wording), DIFFICULTIES.index(chapter.levels[-1]) + 1
            pages = designs.opener_page(chapter.number, chapter.title, detail, blocks_of(opener), rank, frame, style)
            pages += self.grids.puzzle_pages(entry.chapter, chapter.title, chapter.first, entry.puzzles)
            self._add(pages, f"chapter{chapter.number}", True, chapter.title, detail, chapter.number == 1)
        if manuscript.hints:
            self._add_prose(manuscript.hints, "hints", on_right=True, starts_group=True)
        title, blocks = titled_blocks(manuscript.answers)
        if not title:
            raise refusal("the answers need a title", manuscript.answers.source, "start the template with: # Answers")
        detail = self.wording.string("puzzle_range", first=1, last=manuscript.summary.puzzles)
        pages = designs.opener_page(None, title, detail, blocks, len(DIFFICULTIES), frame, style)
        pages += self.grids.answer_pages(title, 1, in_print_order(stock))
        self._add(pages, "answers", True, title, starts_group=not manuscript.hints)
        for number, passage in enumerate(manuscript.back_pages):
            self._add_prose(passage, f"back{number}", on_right=True)

    def _add_prose(self, passage: Passage, anchor: str, on_right: bool, starts_group: bool = False) -> None:
        title, blocks = titled_blocks(passage)
        if title is None and not blocks:
            raise refusal("gives an empty page", passage.source, "write something in it, or leave it out")
        pages = designs.prose_pages(title, blocks, self.frame, self.style)
        self._add(pages, anchor, on_right, title, starts_group=starts_group)

    def _add(
        self,
        pages: list[Page],
        anchor: str,
        on_right: bool,
        title: str | None,
        detail: str = "",
        starts_group: bool = False,
    ) -> None:
        self.parts.append((pages, anchor, on_right))
        if title:
            self.contents.append(designs.ContentsEntry(title, detail, page_reference(anchor), starts_group))
