"""A diagram may show only a part of a grid. Its counters say which part, and another printing gives the rest."""

from dataclasses import replace

from hitoribook.book.proof.read.grids import PrintedGrid, first_counter
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.generator.model import Cell, Grid
from hitoribook.generator.sketch import Window


def with_whole_grids(pages: list[PrintedPage]) -> list[PrintedPage]:
    figures = [figure for page in pages for figure in page.figures]
    puzzles = {one.number: one.grid.numbers for one in reversed(figures) if one.role == "puzzle" and one.number}
    uncited = dict.fromkeys(one.grid.numbers for one in figures if one.role == "diagram" and not one.number)
    largest_first = sorted(uncited, key=lambda grid: -len(grid) * len(grid[0]))

    def whole(figure: Figure) -> Figure:
        if figure.role != "diagram" or len(figure.grid.counters) < 2:
            return figure
        wholes = [puzzles[figure.number]] if figure.number in puzzles else [] if figure.number else largest_first
        if not figure.label:  # its caption is in words that we cannot read
            wholes = [*(one.grid.numbers for one in figures if one.role == "puzzle"), *largest_first]
        return replace(figure, grid=next(filter(None, (_placed_in(grid, figure.grid) for grid in wholes)), figure.grid))

    return [replace(page, figures=tuple(map(whole, page.figures))) for page in pages]


def _placed_in(whole: Grid, part: PrintedGrid) -> PrintedGrid | None:
    left, top = ((first_counter(texts) or 1) - 1 for texts in part.counters)
    rows, cols = range(top, top + part.size[0]), range(left, left + part.size[1])
    if tuple(row[cols.start : cols.stop] for row in whole[rows.start : rows.stop]) != part.numbers:
        return None
    if whole == part.numbers:
        return part

    def moved(cell: Cell) -> Cell:
        return cell[0] + top, cell[1] + left

    return replace(
        part,
        numbers=whole,
        crop=Window(rows, cols),
        shaded=tuple(map(moved, part.shaded)),
        dotted=tuple(map(moved, part.dotted)),
        picked=tuple(map(moved, part.picked)),
        ringed=tuple(map(moved, part.ringed)),
        struck=tuple(map(moved, part.struck)),
        supposed=tuple(mark._replace(cell=moved(mark.cell)) for mark in part.supposed),
        links=tuple((moved(one), moved(other)) for one, other in part.links),
    )
