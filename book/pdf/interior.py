"""Setting a manuscript's parts as pages, and settling the gutter and the page count together."""

from typing import NamedTuple, assert_never

from hitoribook.book.model import Book
from hitoribook.book.pdf.grid_pages import GridPages
from hitoribook.book.pdf.origins import origins_of, title_lines, typed
from hitoribook.book.pdf.press import frame_of, page_of, style_of
from hitoribook.book.pdf.typesetting import blocks_of, titled_blocks
from hitoribook.book.text.parts import (
    Anchor,
    AnswersPart,
    ChapterPart,
    ContentsPart,
    CopyrightPart,
    Division,
    Manuscript,
    ProsePart,
    TitlePart,
)
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.levels import DIFFICULTIES, rank_of
from hitoribook.layout import pages as designs
from hitoribook.layout.ink import Page
from hitoribook.layout.pagination import Pagination


class Interior(NamedTuple):
    manuscript: Manuscript
    wording: Wording
    pagination: Pagination
    notes_pages: int

    @property
    def pages(self) -> int:
        return len(self.pagination.pages)


def plan_interior(book: Book, manuscript: Manuscript, wording: Wording) -> Interior:
    # More pages may need a wider gutter, which may give more pages. The gutter never narrows again, so this ends.
    assumed = 0
    while True:
        interior = _Compositor(book, manuscript, wording, assumed).interior()
        pages = interior.pages
        if frame_of(book, interior.pagination.style, max(pages, assumed)) == interior.pagination.frame:
            return interior
        assumed = pages


def too_many_pages(book: Book, pages: str, limit: int) -> HitoriError:
    return refusal(
        f"the book needs {pages} pages, and {book.printer.name} prints at most {limit} at {book.trim} on {book.paper}",
        book.place("chapters"),
        "lower a count, raise per_page, or split the book into volumes",
    )


class _SetPart(NamedTuple):
    pages: list[Page]
    on_right: bool = True
    anchor: Anchor | None = None
    title: str | None = None  # for the contents
    detail: str = ""
    division: Division = "front"


class _Compositor:
    def __init__(self, book: Book, manuscript: Manuscript, wording: Wording, pages: int) -> None:
        """With the margins of a book of `pages` pages."""
        self.book, self.manuscript, self.wording = book, manuscript, wording
        self.style = style_of(book)
        self.frame = frame_of(book, self.style, pages)
        stock = [part.stock for part in manuscript.parts if isinstance(part, ChapterPart)]
        self.origins = origins_of(book, wording, stock)
        self.grids = GridPages(book, self.origins, pages, manuscript.summary.puzzles)

    def interior(self) -> Interior:
        parts = [part if isinstance(part, ContentsPart) else self._set(part) for part in self.manuscript.parts]
        pagination = Pagination(typed(self.book.title, self.book.place("title")), self.frame, self.style)
        for index, part in enumerate(parts):
            if isinstance(part, ContentsPart):
                part = self._contents(part, [later for later in parts[index:] if isinstance(later, _SetPart)])
            pagination.add(part.pages, part.anchor and str(part.anchor), part.on_right)
        notes, used, least = 0, len(pagination.pages), self.book.printer.min_pages
        if used + 2 - used % 2 < least:  # counting the one or two blanks that close the book
            notes = least + least % 2 - 1 - used
            pagination.add([designs.notes_page(self.origins.string("notes"), self.frame, self.style)] * notes)
        pagination.close()
        return Interior(self.manuscript, self.wording, pagination, notes)

    def _set(self, part: TitlePart | CopyrightPart | ProsePart | ChapterPart | AnswersPart) -> _SetPart:
        match part:
            case TitlePart():
                lines = title_lines(self.book, part, self.wording)
                return _SetPart([designs.title_page(lines, self.frame, self.style)])
            case CopyrightPart():
                blocks = blocks_of(part.passage, self.origins)
                return _SetPart(designs.copyright_page(blocks, self.frame, self.style), on_right=False)
            case ProsePart():
                return self._prose(part)
            case ChapterPart():
                return self._chapter(part)
            case AnswersPart():
                return self._answers(part)
        assert_never(part)

    def _contents(self, part: ContentsPart, following: list[_SetPart]) -> _SetPart:
        entries, division = [], following[0].division
        for later in following:
            if later.title and later.anchor:
                starts_group = later.division != division
                entries.append(designs.ContentsEntry(later.title, later.detail, page_of(later.anchor), starts_group))
            division = later.division
        title = self.origins.of_string(part.title, "contents")
        return _SetPart(designs.contents_pages(title, entries, self.frame, self.style))

    def _prose(self, part: ProsePart) -> _SetPart:
        title, blocks = titled_blocks(part.passage, self.origins)
        if title is None and not blocks:
            raise refusal("gives an empty page", part.passage.source, "write something in it, or leave it out")
        pages = designs.prose_pages(title, blocks, self.frame, self.style)
        return _SetPart(pages, not part.follows_on, part.anchor, title, division=part.division)

    def _chapter(self, part: ChapterPart) -> _SetPart:
        chapter, blocks = part.summary, blocks_of(part.passage, self.origins)
        title = self.origins.of_chapter_title(part.stock.chapter, chapter.title)
        detail, rank = self.origins.of_string(part.detail), rank_of(chapter.levels[-1])
        pages = designs.opener_page(chapter.number, title, detail, blocks, rank, self.frame, self.style)
        pages += self.grids.puzzle_pages(part.stock.chapter, title, chapter.first, part.stock.puzzles)
        return _SetPart(pages, True, part.anchor, title, detail, "puzzles")

    def _answers(self, part: AnswersPart) -> _SetPart:
        title, blocks = titled_blocks(part.passage, self.origins)
        if not title:
            raise refusal("the answers need a title", part.passage.source, "start the template with: # Answers")
        detail = self.origins.of_string(part.detail, "puzzle_range")
        pages = designs.opener_page(None, title, detail, blocks, len(DIFFICULTIES), self.frame, self.style)
        pages += self.grids.answer_pages(title, 1, part.puzzles)
        return _SetPart(pages, True, part.anchor, title, division="back")
