"""The pages of puzzles and of answers, with their labels, and the refusal of a size that does not fit."""

import itertools
from bisect import bisect_left
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, cached_property
from math import ceil

from hitoribook.book.model import Book, Chapter, StockedChapter
from hitoribook.book.pdf.press import frame_of, page_of, style_of
from hitoribook.book.pdf.typesetting import Origins
from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.text.parts import Anchor
from hitoribook.book.text.phrasing import capitalised
from hitoribook.book.units import parse_trim
from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.levels import DIFFICULTIES, LEVELS
from hitoribook.generator.model import Position, Puzzle, shaded_cells
from hitoribook.generator.solver.motifs import JUDGES, motif_of
from hitoribook.layout.grid import GridLook
from hitoribook.layout.ink import Ink, Page
from hitoribook.layout.pages.labels import GridLabel, LabelForm
from hitoribook.layout.pages.sheets import LabelledGrid, Prize, Sheet, TimeLog, headed_pages
from hitoribook.layout.style import BLACK, INCH, MM, Style
from hitoribook.layout.theme import CellRange

_MOST_PER_PAGE = 60
_ROUNDING = 0.005  # points
_GUESTS_SIZE = (10, 10)  # stands for any size in measuring the labels of a user's own puzzles
_COUNTED_FROM = 10  # along a longer side than the eye takes in, a hint's cell is hard to find
_FULLEST_CELL = 0.84  # the share of its width that an answer's number may fill


class GridPages:
    def __init__(
        self, book: Book, style: Style, origins: Origins, pages: int, puzzles: int, has_answers: bool = True
    ) -> None:
        """For a book of `puzzles` puzzles, with the margins of one of `pages` pages."""
        self._book, self._origins, self._counts, self._has_answers = book, origins, (pages, puzzles), has_answers
        self._string, self._sheet_for = cache(origins.string), cache(self._puzzle_sheet)
        self._style = style
        self._frame, theme = frame_of(book, style, pages), style.theme
        self._smallest_cell = theme.smallest_type / theme.grid.digit_size
        self._least_tenths_of_mm = ceil(self._smallest_cell / MM * 10)
        self._widest_number = 10 ** len(str(puzzles)) - 1
        self._has_guests = any(chapter.source for chapter in book.chapters)
        look, design, kind = self._answer_look(), theme.answers, style.answer_label
        if book.answers == "compact":
            design, kind = theme.compact_answers, kind.resized(theme.smallest_type)
        else:
            least = theme.smallest_type / look.design.digit_size
            design = design._replace(cells=CellRange(*(max(least, cell) for cell in design.cells)))
        longest = [self._answer_label(self._widest_number, day) for day in self._widest_days]
        labels = theme.labels
        lesser = labels._replace(
            height=labels.answer_height, name_size=labels.answer_name_size, space=labels.close_space
        )
        label = LabelForm(lesser, kind, longest, style.title.face)
        self.answer_sheet = Sheet(self._frame, design, look, [label], [label])

    def _answer_look(self) -> GridLook:
        """Nobody writes in an answer, so its digits may fill more of a cell, as far as the font allows."""
        style, grid, kind = self._style, self._style.theme.grid, self._book.answers
        widest = max(face.number_ems(888 if self._has_guests else 88) for face in (style.digits, style.shaded_digits))
        grid = grid._replace(digit_size=max(grid.digit_size, min(grid.answer_digit_size, _FULLEST_CELL / widest)))
        if kind == "grey":
            return GridLook(grid, style.digits, shade=grid.answer_grey, shaded_digit=BLACK)
        return GridLook(grid, style.digits, shaded_digits=style.shaded_digits, has_numbers=kind != "compact")

    def puzzle_sheet(self, chapter: Chapter) -> Sheet:
        return self._sheet_for(max(chapter.shapes, key=sum, default=_GUESTS_SIZE), chapter.cell_in, chapter.has_motifs)

    def puzzle_pages(
        self, chapter: Chapter, title: str, first: int, puzzles: Sequence[Puzzle], hinted: Collection[int]
    ) -> list[Page]:
        """`hinted` are the puzzles whose hints have an anchor."""
        grids = []
        for number, puzzle in enumerate(puzzles, first):
            shape = len(puzzle.grid), len(puzzle.grid[0])
            label = self._puzzle_label(number, puzzle.difficulty, shape, puzzle.stars or 0, number in hinted)
            if chapter.has_motifs and (motif := motif_of(puzzle.grid)):
                label = label._replace(motif=self._string(f"motif_{motif}"))
            grids.append(self._labelled(Position(puzzle.grid), self._dated(label, self._book.day_of(number))))
        for shape in sorted({grid.shape for grid in grids}):
            self.check_fit(chapter, *shape)
        return _anchored(self.puzzle_sheet(chapter).pages(grids, chapter.per_page), title, "puzzle", first)

    def fits_two(self, chapter: Chapter) -> bool:
        """Whether `per_page: 2` would be accepted. The sizes of a user's own puzzles are not known here."""
        return bool(chapter.shapes) and all(self._fits(chapter, *shape, 2) for shape in chapter.shapes)

    def answer_pages(self, title: str, first: int, chapters: Sequence[tuple[str, StockedChapter]]) -> list[Page]:
        """`chapters` come with their titles."""
        numbers = itertools.count(first)

        def answer(puzzle: Puzzle, chapter: Chapter) -> LabelledGrid:
            label = self._answer_label(number := next(numbers), self._book.day_of(number))
            solved = Position(puzzle.grid, shaded_cells(puzzle.solution))
            return self._labelled(solved, label)._replace(room=self._answer_room(chapter))

        groups = [(heading, [answer(puzzle, one.chapter) for puzzle in one.puzzles]) for heading, one in chapters]
        groups = groups if len(groups) > 1 else [("", groups[0][1])]
        pages = _anchored(headed_pages(groups, self.answer_sheet, self._style), title, "answer", first)
        for page in pages:
            page.head_detail = self._origins.range_of(self._book, first, first + len(page.ink) - 1)
            first += len(page.ink)
        return pages

    def _answer_room(self, chapter: Chapter) -> tuple[int, int]:
        """The shape of a mixed chapter's largest answer, unless the chapter's sizes are far apart."""
        sides = [side for shape in chapter.shapes for side in shape]
        return max(chapter.shapes) if sides and max(sides) <= 2 * min(sides) else (0, 0)

    def check_fit(self, chapter: Chapter, rows: int, cols: int) -> None:
        count, least = chapter.per_page or 1, self.puzzle_sheet(chapter).design.cells.least
        if chapter.cell_in and least < self._smallest_cell - _ROUNDING:
            digits = f"{self._style.theme.smallest_type:g} pt"
            message = f'chapter "{chapter.id}": cells of {least / MM:.3g} mm are too small for digits of {digits}'
            raise refusal(message, chapter.place, f"set cell_size to {self._least_tenths_of_mm / 10:g}mm or more")
        if self._fits(chapter, rows, cols, count):
            return
        what = f"{count} puzzles of {rows}x{cols} do" if count > 1 else f"one {rows}x{cols} puzzle does"
        most = next((fewer for fewer in range(min(count, 100), 0, -1) if self._fits(chapter, rows, cols, fewer)), 0)
        hints = [f"set per_page to {most} or less"] if most else []
        hints += self._cell_advice(chapter, rows, cols, count, least)
        hints.append(self._trim_advice(chapter, rows, cols, count))
        raise refusal(
            f'chapter "{chapter.id}": {what} not fit the {self._book.trim} page '
            f"with cells of {'' if chapter.cell_in else 'at least '}{least / MM:.3g} mm",
            chapter.place,
            "; ".join(hints),
        )

    def _fits(self, chapter: Chapter, rows: int, cols: int, count: int) -> bool:
        return bool(self.puzzle_sheet(chapter).arrange(rows, cols, count) and self.answer_sheet.arrange(rows, cols, 1))

    def _cell_advice(self, chapter: Chapter, rows: int, cols: int, count: int, too_large: float) -> list[str]:
        def fits(tenths: int) -> bool:
            return self._fits(replace(chapter, cell_in=tenths / 10 * MM / INCH), rows, cols, count)

        sizes = range(self._least_tenths_of_mm, ceil(too_large / MM * 10))
        fitting = bisect_left(sizes, True, key=lambda tenths: not fits(tenths))
        return [f"set cell_size to {sizes[fitting - 1] / 10:g}mm or less"] if fitting else []

    def _trim_advice(self, chapter: Chapter, rows: int, cols: int, count: int) -> str:
        standard = map(parse_trim, self._book.printer.trims or load_printer("ingramspark").trims)
        for trim in sorted(filter(self._book.printer.prints, standard), key=lambda trim: trim.width * trim.height):
            try:
                book = replace(self._book, trim=trim)
                larger = GridPages(book, style_of(book), self._origins, *self._counts)
                if larger._fits(chapter, rows, cols, count):
                    return f"the smallest standard trim that works is {trim}"
            except HitoriError:
                continue
        return "no standard trim is large enough; `printer: none` takes any page size"

    def _puzzle_sheet(self, shape: tuple[int, int], cell_in: float | None, has_motifs: bool) -> Sheet:
        """The labels have room for every level that the book may hold, so that all of one size look alike."""
        book, style, design = self._book, self._style, self._style.theme.labels
        asked = {request.difficulty for chapter in book.chapters for request in chapter.requests}
        levels = set(DIFFICULTIES) if self._has_guests else asked
        longest = [
            self._puzzle_label(self._widest_number, level, shape, max(LEVELS[level].stars), book.hints)
            for level in sorted(levels, key=DIFFICULTIES.index)
        ]
        if has_motifs:
            longest = [one._replace(motif=self._string(f"motif_{motif}")) for one in longest for motif in JUDGES]
        longest[:1] = [self._dated(longest[0], day) for day in self._widest_days]
        label = LabelForm(design, style.label, longest, style.title.face, style.counter if book.counters else None)
        labels, sheet = [label, *label.shortened(style.theme.smallest_type)], style.theme.puzzles
        counted_from = _COUNTED_FROM if book.counters is None and not book.large_print else 0
        if book.counters is None and book.hints:
            labels.insert(0, replace(label, counter=style.counter))
        # No day or hint's page may cost a page one of its puzzles, and nor may the counters of a large grid.
        undated = [one._replace(day="") for one in longest]
        sizing_labels = [replace(label if counted_from else labels[0], longest=undated, brevity="no hint")]
        if cell := cell_in and cell_in * INCH:  # a size that the user asks for fills the page, with any label
            sheet = sheet._replace(cells=CellRange(cell, cell, cell), most_per_page=_MOST_PER_PAGE)
            sizing_labels = labels
        look = GridLook(style.theme.grid, style.digits)
        blanks = ["log_time"] if book.first_day else ["log_date", "log_time"]
        log = TimeLog([name for name in map(self._origins.string, blanks) if name], style)
        log = Prize([self._string("prize")], style) if book.audience == "children" else log
        return Sheet(self._frame, sheet, look, labels, sizing_labels, log if log.names else None, counted_from)

    @cached_property
    def _widest_days(self) -> list[date | None]:
        """The book's days whose names take the most room, in each form."""
        if not self._book.first_day:
            return [None]
        days = [self._book.first_day + timedelta(count) for count in range(min(self._counts[1], 366))]
        dates, face = self._origins.dates, self._style.subheading.face
        forms = dates.abbreviated, dates.short
        return [max((face.width(form(day), 1), day) for day in days)[1] for form in forms]

    def _dated(self, label: GridLabel, day: date | None) -> GridLabel:
        return label._replace(day=capitalised(self._origins.dates.abbreviated(day))) if day else label

    def _labelled(self, position: Position, label: GridLabel) -> LabelledGrid:
        return LabelledGrid(position, label, self._origins.grids.get(position.grid))

    def _puzzle_label(self, number: int, level: str, shape: tuple[int, int], stars: int, hinted: bool) -> GridLabel:
        string = self._origins.string
        return GridLabel(
            name=string("day" if self._book.first_day else "puzzle", number=number),
            reference=string("answer_on_page", page=page_of(Anchor("answer", number))) if self._has_answers else "",
            hint=string("hint_on_page", page=page_of(Anchor("hint", number))) if hinted else "",
            level=self._string(level),
            size=self._string("size", rows=shape[0], cols=shape[1]),
            stars=stars,
        )

    def _answer_label(self, number: int, day: date | None) -> GridLabel:
        name = self._origins.dates.short(day) if day else str(number)
        return GridLabel(name, self._origins.string("on_page", page=page_of(Anchor("puzzle", number))))


def _anchored(inks: Iterable[list[Ink]], head: str, anchor: str, first: int) -> list[Page]:
    numbers = itertools.count(first)
    return [Page(ink, head, anchors=[str(Anchor(anchor, next(numbers))) for _ in ink]) for ink in inks]
