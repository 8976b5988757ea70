"""The pages of puzzles and of answers, with their labels, and the refusal of a size that does not fit."""

from collections.abc import Sequence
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
from hitoribook.generator.levels import DIFFICULTIES, rank_of
from hitoribook.generator.model import Position, Puzzle
from hitoribook.layout.grid import GridLook
from hitoribook.layout.ink import Page
from hitoribook.layout.lines import natural_width
from hitoribook.layout.sheets import GridLabel, LabelledGrid, Sheet
from hitoribook.layout.style import BLACK, MM


class GridPages:
    def __init__(self, book: Book, origins: Origins, pages: int, puzzles: int) -> None:
        """For a book of `puzzles` puzzles, with the margins of one of `pages` pages."""
        self._book, self._origins, self._counts = book, origins, (pages, puzzles)
        self._detail = cache(self._describe)
        style = style_of(book)
        theme, frame = style.theme, frame_of(book, style, pages)
        look = GridLook(theme.grid, style.digits)
        self._widest_number = widest = 10 ** len(str(puzzles)) - 1
        labels = (self._puzzle_label(widest, level, 10, 10) for level in DIFFICULTIES)
        longest = max(labels, key=lambda label: natural_width(label.detail, style.label))
        self._any_puzzles = Sheet(frame, theme.puzzles, theme.labels, style.label, look, longest)
        if book.answers == "grey":
            look = look._replace(shade=theme.grid.answer_grey, shaded_digit=BLACK)
        longest = self._answer_label(widest)
        self.answer_sheet = Sheet(frame, theme.answers, theme.labels, style.answer_label, look, longest)

    def puzzle_sheet(self, chapter: Chapter) -> Sheet:
        if not (request := chapter.request):
            return self._any_puzzles
        label = self._puzzle_label(self._widest_number, request.difficulty, request.rows, request.cols)
        return replace(self._any_puzzles, longest_label=label)

    def puzzle_pages(self, chapter: Chapter, title: str, first: int, puzzles: Sequence[Puzzle]) -> list[Page]:
        grids = [
            self._labelled(Position(p.grid), self._puzzle_label(number, p.difficulty, len(p.grid), len(p.grid[0])))
            for number, p in enumerate(puzzles, first)
        ]
        for shape in sorted({grid.shape for grid in grids}):
            self.check_fit(chapter, *shape)
        return self._pages(self.puzzle_sheet(chapter), grids, chapter.per_page, title, "puzzle", first)

    def answer_pages(self, title: str, first: int, puzzles: Sequence[Puzzle]) -> list[Page]:
        grids = [self._labelled(solved_position(p), self._answer_label(n)) for n, p in enumerate(puzzles, first)]
        return self._pages(self.answer_sheet, grids, None, title, "answer", first)

    def check_fit(self, chapter: Chapter, rows: int, cols: int) -> None:
        if self._fits(chapter, rows, cols, chapter.per_page or 1):
            return
        count, sheet = chapter.per_page or 1, self._any_puzzles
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

    def _pages(
        self, sheet: Sheet, grids: list[LabelledGrid], per_page: int | None, head: str, anchor: str, first: int
    ) -> list[Page]:
        return [
            Page(
                ink,
                head,
                self._origins.string("puzzle_range", first=first + indices[0], last=first + indices[-1]),
                [str(Anchor(anchor, first + index)) for index in indices],
            )
            for indices, ink in sheet.pages(grids, per_page)
        ]

    def _labelled(self, position: Position, label: GridLabel) -> LabelledGrid:
        return LabelledGrid(position, label, self._origins.grids.get(position.grid))

    def _puzzle_label(self, number: int, level: str, rows: int, cols: int) -> GridLabel:
        return GridLabel(
            self._origins.string("puzzle", number=number),
            self._detail(level, rows, cols),
            self._origins.string("answer_on_page", page=page_of(Anchor("answer", number))),
            rank=rank_of(level),
        )

    def _answer_label(self, number: int) -> GridLabel:
        return GridLabel(str(number), "", self._origins.string("on_page", page=page_of(Anchor("puzzle", number))))

    def _describe(self, level: str, rows: int, cols: int) -> str:
        size = self._origins.string("size", rows=rows, cols=cols)
        return self._origins.of_string(f"{self._origins.string(level)} · {size}")
