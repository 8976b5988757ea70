"""Setting a manuscript's parts as pages, and settling the gutter and the page count together."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple
from zlib import crc32

from hitoribook.book.model import Book
from hitoribook.book.pdf.grid_pages import GridPages
from hitoribook.book.pdf.press import Materials, frame_of, open_materials, page_of
from hitoribook.book.pdf.typesetting import blocks_of, origins_of, title_lines, titled_blocks, typed, without_heading
from hitoribook.book.text import parts as kinds
from hitoribook.book.text.parts import Anchor, Division, Manuscript
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import refusal
from hitoribook.generator.levels import DIFFICULTIES, rank_of
from hitoribook.layout.ink import Page, landmarks
from hitoribook.layout.pages import designs
from hitoribook.layout.pages.contents import ContentsEntry, Topic, contents_pages
from hitoribook.layout.pages.pagination import Pagination

_NUDGES, _MOVES = Anchor("hints"), Anchor("moves")
_WITH_TOPICS = ("solving", "stalls")  # the contents give their headings too


class Interior(NamedTuple):
    manuscript: Manuscript
    materials: Materials
    pagination: Pagination
    notes_pages: int
    contents: Sequence[ContentsEntry]
    savings: Counter[str]  # the pages that `per_page: 2` would save, by the chapter's place in the spec

    @property
    def wording(self) -> Wording:
        return self.materials.wording

    @property
    def pages(self) -> int:
        return len(self.pagination.pages)


def plan_interior(book: Book, manuscript: Manuscript, wording: Wording) -> Interior:
    # More pages may need a wider gutter, which may give more pages. The gutter never narrows again, so this ends.
    materials, assumed = open_materials(book, wording), 0
    while True:
        interior = _Compositor(book, manuscript, materials, assumed).interior()
        pages = interior.pages
        if frame_of(book, materials.style, max(pages, assumed)) == interior.pagination.frame:
            return interior
        assumed = pages


class _SetPart(NamedTuple):
    pages: list[Page]
    on_right: bool = True
    anchor: Anchor | None = None
    title: str | None = None  # for the contents
    detail: str = ""
    division: Division = "front"
    topics: Sequence[Topic] = ()
    is_spread: bool = False  # two pages that should face each other


class _Compositor:
    def __init__(self, book: Book, manuscript: Manuscript, materials: Materials, pages: int) -> None:
        """With the margins of a book of `pages` pages."""
        self.book, self.manuscript, self.materials = book, manuscript, materials
        self.wording, self.style, self.logo = materials
        self.frame = frame_of(book, self.style, pages)
        self.contents: list[ContentsEntry] = []
        self.savings = Counter[str]()
        stock = [part.stock for part in manuscript.parts if isinstance(part, kinds.ChapterPart)]
        self.origins = origins_of(book, self.wording, stock)
        has_answers = any(isinstance(part, kinds.AnswersPart) for part in manuscript.parts)
        self.grids = GridPages(book, self.style, self.origins, pages, manuscript.summary.puzzles, has_answers)

    def interior(self) -> Interior:
        parts = list(map(self._set, self.manuscript.parts))
        title, pads = typed(self.origins.spaced(self.book.title), self.book.place("title")), self.book.printer.blanks
        pagination = Pagination(title, self.frame, self.style, pads)
        for index, part in enumerate(parts):
            if isinstance(part, kinds.ContentsPart):
                part = self._contents(part, [later for later in parts[index:] if isinstance(later, _SetPart)])
            after = parts[index + 1] if index + 1 < len(parts) else None
            # The blank that brings a spread onto the left goes before the part that leads into it.
            leads_in = isinstance(after, _SetPart) and after.is_spread and not part.on_right
            if leads_in and pads and not (len(pagination.pages) + len(part.pages)) % 2:
                pagination.add([Page()])
            pagination.add(part.pages, part.anchor and str(part.anchor), part.on_right)
        notes, used, least = 0, len(pagination.pages), self.book.printer.min_pages
        if used + 2 - used % 2 < least:  # counting the one or two blanks that close the book
            notes = least + least % 2 - 1 - used
            pagination.add([designs.notes_page(self.origins.string("notes"), self.frame, self.style)] * notes)
        pagination.close()
        return Interior(self.manuscript, self.materials, pagination, notes, self.contents, +self.savings)

    def _set(self, part: kinds.Part) -> _SetPart | kinds.ContentsPart:
        match part:
            case kinds.ContentsPart():  # it waits for the parts that it lists
                return part
            case kinds.TitlePart():
                lines = title_lines(self.book, part, self.wording)
                return _SetPart([designs.title_page(lines, self.frame, self.style, self.logo)])
            case kinds.CopyrightPart():
                blocks = blocks_of(part.passage, self.origins)
                return _SetPart(designs.copyright_page(blocks, self.frame, self.style, self.logo), on_right=False)
            case kinds.ProsePart():
                return self._hints[0].get(part.anchor) or self._prose(part)
            case kinds.DividerPart():
                return self._divider(part)
            case kinds.RecordPart():
                return self._record(part)
            case kinds.ChapterPart():
                return self._chapter(part)
            case kinds.AnswersPart():
                return self._answers(part)

    def _contents(self, part: kinds.ContentsPart, following: list[_SetPart]) -> _SetPart:
        entries, division = self.contents, following[0].division
        for later in following:
            if later.title and later.anchor:
                is_part = later.anchor.name == "part"
                starts_group, page = is_part or later.division != division, page_of(later.anchor)
                is_in_part = not starts_group and bool(entries) and (entries[-1].is_part or entries[-1].is_in_part)
                entry = ContentsEntry(later.title, later.detail, page, starts_group, later.topics, is_part, is_in_part)
                entries.append(entry)
            division = later.division
        title = self.origins.of_string(part.title, "contents")
        return _SetPart(contents_pages(title, entries, self.frame, self.style), anchor=Anchor("contents"))

    def _prose(self, part: kinds.ProsePart) -> _SetPart:
        title, blocks = titled_blocks(part.passage, self.origins)
        if title is None and not blocks:
            raise refusal("gives an empty page", part.passage.source, "write something in it, or leave it out")
        name = part.anchor.name
        if title and name == "certificate":
            pages = designs.certificate(title, blocks, self.frame, self.style)
            return _SetPart(pages, True, part.anchor, title, division=part.division)
        # The summary and the rules are to be seen whole, and the techniques should not spill a few lines.
        if name in ("summary", "rules", "solving", "brief", "stalls"):
            pages = designs.in_fewest_pages(title, blocks, self.frame, self.style, may_shrink=name == "summary")
        else:
            pages = designs.prose_pages(title, blocks, self.frame, self.style)
        pages[0].numbered = bool(title) and part.division != "front"
        topics: list[Topic] = []
        for page in pages if name in _WITH_TOPICS else ():
            for heading in landmarks(page.ink, "heading"):
                anchor = Anchor(name, len(topics) + 1)
                page.anchors.append(str(anchor))
                topics.append(Topic(self.origins.placer(part.passage)(heading), page_of(anchor)))
        is_spread = name == "rules" and len(pages) == 2
        on_right = not (part.follows_on or is_spread)
        return _SetPart(pages, on_right, part.anchor, title, "", part.division, topics, is_spread)

    @cached_property
    def _hints(self) -> tuple[dict[Anchor, _SetPart], Collection[int]]:
        """Both lists, and the puzzles that have a nudge. Their labels need to know, so these are set ahead of turn."""
        prose = (part for part in self.manuscript.parts if isinstance(part, kinds.ProsePart))
        lists = {part.anchor: self._prose(part) for part in prose if part.anchor in (_NUDGES, _MOVES)}
        nudges, moves = (lists[anchor].pages if anchor in lists else [] for anchor in (_NUDGES, _MOVES))
        for page in nudges + moves:
            if numbers := _entries_on(page):
                page.head_detail = self.origins.range_of(self.book, min(numbers), max(numbers))
        first_pages = {number: page for page in reversed(nudges) for number in _entries_on(page)}
        for number, page in sorted(first_pages.items()):
            page.anchors.append(str(Anchor("hint", number)))
        # The nudges start on the right. No puzzle's nudges may face its moves.
        are_facing = moves and self.book.printer.blanks and not len(nudges) % 2
        if are_facing and _entries_on(nudges[-1]) & _entries_on(moves[0]):
            nudges.append(Page())
        return lists, first_pages

    def _record(self, part: kinds.RecordPart) -> _SetPart:
        placed = self.origins.of_string
        headings, rows = list(map(placed, part.headings)), list(map(placed, part.rows))
        pages = designs.record_pages(placed(part.title), headings, rows, self.frame, self.style)
        pages[0].numbered = True
        return _SetPart(pages)

    def _divider(self, part: kinds.DividerPart) -> _SetPart:
        title = typed(part.title, part.place) if part.place else self.origins.of_string(part.title)
        name, numbers = map(self.origins.of_string, (part.name, part.detail))
        page = designs.divider_page(name, title, numbers, self.frame, self.style)
        return _SetPart([page], True, part.anchor, title, " · ".join(filter(None, (name, numbers))), "puzzles")

    def _chapter(self, part: kinds.ChapterPart) -> _SetPart:
        chapter, title, spec = part.summary, self._title_of(part), part.stock.chapter
        detail, rank = self.origins.of_string(part.detail), rank_of(chapter.levels[-1])
        _, hinted = self._hints
        # A chapter with no title of its own goes by its level or its month, which every label gives.
        pages = self.grids.puzzle_pages(spec, title if spec.title else "", chapter.first, part.stock.puzzles, hinted)
        if spec.place and not (spec.per_page or spec.loan) and self.grids.fits_two(spec):
            self.savings[spec.place] += len(pages) - ceil(chapter.puzzles / 2)
        if part.passages is None:
            pages[0].heading = title
        else:
            blocks = [block for passage in part.passages for block in blocks_of(passage, self.origins)]
            blocks, emblem = without_heading(blocks, title), self._emblem(chapter.number, rank)
            pages[:0] = designs.opener_page(emblem, title, detail, blocks, self.frame, self.style)
        # Short chapters would leave many blank pages.
        on_right = part.passages is not None and not chapter.is_month and self.book.audience != "children"
        return _SetPart(pages, on_right, part.anchor, title, detail, "puzzles")

    def _emblem(self, number: int | None, rank: int) -> designs.Emblem:
        """Volumes may share a seed, and still get ornaments of their own."""
        book = self.book
        return designs.Emblem(number, rank, crc32(repr((book.seed, book.title, book.volume, number)).encode()))

    def _title_of(self, part: kinds.ChapterPart) -> str:
        chapter, title = part.stock.chapter, part.summary.title
        return typed(title, chapter.place) if chapter.title else self.origins.of_string(title)

    def _answers(self, part: kinds.AnswersPart) -> _SetPart:
        title, blocks = titled_blocks(part.passage, self.origins)
        if not title:
            raise refusal("the answers need a title", part.passage.source, "start the template with: # Answers")
        detail = self.origins.of_string(part.detail, "puzzle_range")
        chapters = [one for one in self.manuscript.parts if isinstance(one, kinds.ChapterPart)]
        headings = [(self._title_of(one), one.stock) for one in chapters]
        pages = self.grids.answer_pages(title, chapters[0].summary.first, headings)
        if part.has_opener:
            emblem = self._emblem(None, len(DIFFICULTIES))
            pages[:0] = designs.opener_page(emblem, title, detail, blocks, self.frame, self.style)
        else:
            pages[0].heading = title
        return _SetPart(pages, True, part.anchor, title, division="back")


def _entries_on(page: Page) -> set[int]:
    marks = (mark.strip(" .") for mark in landmarks(page.ink, "entry"))
    return {int(mark) for mark in marks if mark.isdecimal() and len(mark) < 9}
