"""The pages of puzzles and of answers, with their labels, and the refusal of a size that does not fit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from hitoribook.book.lessons.practice import solved_position
from hitoribook.book.model import Book, Chapter
from hitoribook.book.pdf.origins import Origins
from hitoribook.book.pdf.press import frame_of, page_of, style_of
from hitoribook.book.printers import parse_trim
from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.text.parts import Anchor
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.levels import DIFFICULTIES, LEVELS
from hitoribook.generator.model import Position, Puzzle
from hitoribook.layout.grid import GridLook
from hitoribook.layout.ink import Ink, Page
from hitoribook.layout.navigation.answers import headed_pages
from hitoribook.layout.navigation.labels import GridLabel, LabelForm
from hitoribook.layout.sheets import LabelledGrid, Sheet
from hitoribook.layout.style import BLACK, MM

_GUESTS_SIZE = (10, 10)  # stands for any size in measuring the labels of a user's own puzzles


class GridPages:
    def __init__(self, book: Book, origins: Origins, pages: int, puzzles: int) -> None:
        """For a book of `puzzles` puzzles, with the margins of one of `pages` pages."""
        self._book, self._origins, self._counts = book, origins, (pages, puzzles)
        self._string, self._sheet_for = cache(origins.string), cache(self._puzzle_sheet)
        self._style = style = style_of(book)
        self._frame, theme = frame_of(book, style, pages), style.theme
        self._look = look = GridLook(theme.grid, style.digits)
        self._widest_number = 10 ** len(str(puzzles)) - 1
        if book.answers == "grey":
            look = look._replace(shade=theme.grid.answer_grey, shaded_digit=BLACK)
        label = LabelForm(theme.labels, style.answer_label, [self._answer_label(self._widest_number)])
        self.answer_sheet = Sheet(self._frame, theme.answers, look, [label], [label])

    def puzzle_sheet(self, chapter: Chapter) -> Sheet:
        return self._sheet_for((chapter.request.rows, chapter.request.cols) if chapter.request else _GUESTS_SIZE)

    def puzzle_pages(
        self, chapter: Chapter, title: str, first: int, puzzles: Sequence[Puzzle], hinted: Collection[int]
    ) -> list[Page]:
        """`hinted` are the puzzles whose hints have an anchor."""
        grids = []
        for number, puzzle in enumerate(puzzles, first):
            shape = len(puzzle.grid), len(puzzle.grid[0])
            label = self._puzzle_label(number, puzzle.difficulty, shape, puzzle.stars or 0, number in hinted)
            grids.append(self._labelled(Position(puzzle.grid), label))
        for shape in sorted({grid.shape for grid in grids}):
            self.check_fit(chapter, *shape)
        return self._pages(self.puzzle_sheet(chapter).pages(grids, chapter.per_page), title, "puzzle", first)

    def answer_pages(
        self, title: str, puzzles: Sequence[Puzzle], chapters: Sequence[tuple[str, slice]], tight: bool
    ) -> list[Page]:
        """`chapters` are titles, each with its part of `puzzles`. If pages are `tight`, headings may not add one."""
        grids = [self._labelled(solved_position(p), self._answer_label(n)) for n, p in enumerate(puzzles, 1)]
        groups = [(heading, grids[part]) for heading, part in chapters]
        pages = headed_pages(groups, self.answer_sheet, self._style) if len(groups) > 1 else None
        if not pages or tight:
            pages = min(filter(None, (pages, list(self.answer_sheet.pages(grids)))), key=len)
        return self._pages(pages, title, "answer", 1)

    def check_fit(self, chapter: Chapter, rows: int, cols: int) -> None:
        if self._fits(chapter, rows, cols, chapter.per_page or 1):
            return
        count, sheet = chapter.per_page or 1, self.puzzle_sheet(chapter)
        what = f"{count} puzzles of {rows}x{cols} do" if count > 1 else f"one {rows}x{cols} puzzle does"
        most = next((fewer for fewer in range(min(count, 100), 0, -1) if self._fits(chapter, rows, cols, fewer)), 0)
        hints = [f"set per_page to {most} or less"] if most else []
        hints.append(self._trim_advice(chapter, rows, cols, count))
        raise refusal(
            f'chapter "{chapter.id}": {what} not fit the {self._book.trim} page '
            f"with cells of at least {sheet.design.cells.least / MM:.3g} mm",
            chapter.place,
            "; ".join(hints),
        )

    def _fits(self, chapter: Chapter, rows: int, cols: int, count: int) -> bool:
        return bool(self.puzzle_sheet(chapter).arrange(rows, cols, count) and self.answer_sheet.arrange(rows, cols, 1))

    def _trim_advice(self, chapter: Chapter, rows: int, cols: int, count: int) -> str:
        standard = map(parse_trim, self._book.printer.trims or load_printer("ingramspark").trims)
        for trim in sorted(filter(self._book.printer.prints, standard), key=lambda trim: trim.width * trim.height):
            try:
                larger = GridPages(replace(self._book, trim=trim), self._origins, *self._counts)
                if larger._fits(chapter, rows, cols, count):
                    return f"the smallest standard trim that works is {trim}"
            except HitoriError:
                continue
        return "no standard trim is large enough; `printer: none` takes any page size"

    def _pages(self, inks: Iterable[list[Ink]], head: str, anchor: str, first: int) -> list[Page]:
        pages = []
        for ink in inks:
            numbers = range(first, first + len(ink))
            detail = self._origins.string("puzzle_range", first=first, last=numbers[-1])
            pages.append(Page(ink, head, detail, [str(Anchor(anchor, number)) for number in numbers]))
            first = numbers.stop
        return pages

    def _puzzle_sheet(self, shape: tuple[int, int]) -> Sheet:
        """Its labels have room for every level that the book may hold, so that all of one size look alike."""
        book, style, design = self._book, self._style, self._style.theme.labels
        asked = {chapter.request.difficulty if chapter.request else None for chapter in book.chapters}
        # A language that lacks a level's name is refused only once a puzzle needs it.
        levels = filter(self._origins.has_string, DIFFICULTIES) if None in asked else filter(None, asked)
        longest = [
            self._puzzle_label(self._widest_number, level, shape, max(LEVELS[level].stars), book.hints)
            for level in levels
        ]
        label = LabelForm(design, style.label, longest)
        # Neither stars nor a hint's page may cost a page one of its puzzles.
        even = design._replace(star_step=0, after_stars=design.usual_stars_width)
        yardsticks = [LabelForm(even, style.label, [one._replace(hint="")]) for one in longest]
        labels = [label, *label.shortened(style.theme.smallest_type)]
        return Sheet(self._frame, style.theme.puzzles, self._look, labels, yardsticks)

    def _labelled(self, position: Position, label: GridLabel) -> LabelledGrid:
        return LabelledGrid(position, label, self._origins.grids.get(position.grid))

    def _puzzle_label(self, number: int, level: str, shape: tuple[int, int], stars: int, hinted: bool) -> GridLabel:
        string, hinted = self._origins.string, hinted and self._origins.has_string("hint_on_page")
        return GridLabel(
            name=string("puzzle", number=number),
            reference=string("answer_on_page", page=page_of(Anchor("answer", number))),
            hint=string("hint_on_page", page=page_of(Anchor("hint", number))) if hinted else "",
            level=self._string(level),
            size=self._string("size", rows=shape[0], cols=shape[1]),
            stars=stars,
        )

    def _answer_label(self, number: int) -> GridLabel:
        return GridLabel(str(number), self._origins.string("on_page", page=page_of(Anchor("puzzle", number))))
