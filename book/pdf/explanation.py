"""A worked example of any one puzzle, as a PDF of its own."""

from collections.abc import Sequence

from hitoribook.book.lessons.practice import key_pictures
from hitoribook.book.lessons.walk import totals_of, walk_through
from hitoribook.book.pdf.themes import CLASSIC, choose_style, load_theme
from hitoribook.book.pdf.typesetting import Origins, titled_blocks
from hitoribook.book.text.wording import Wording
from hitoribook.generator.formats import ReadGrid
from hitoribook.generator.solver.solving import solve_of
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.pages.designs import prose_pages
from hitoribook.layout.pages.pagination import Pagination
from hitoribook.layout.pictures.diagrams import cell_sizes
from hitoribook.layout.style import page_frame
from hitoribook.layout.type.text import Source


def explanation_pdf(puzzles: Sequence[ReadGrid], language: str) -> bytes:
    """Each puzzle has exactly one solution. The page grows to fit."""
    wording, design = Wording(language), load_theme(CLASSIC).explanation
    style = choose_style(design.page[0], large_print=False, own_fonts={})
    walks = [walk_through(solve_of(one.grid)) for one in puzzles]
    sketches = [sketch for walk in walks for sketch in (walk.end, *(step.sketch for step in walk.steps))]
    width = max(
        design.page[0], *(len(one.window.cols) * cell_sizes(one, style)[-1] + design.around_grid[0] for one in sketches)
    )
    height = max(
        design.page[1], *(len(one.window.rows) * cell_sizes(one, style)[-1] + design.around_grid[1] for one in sketches)
    )
    frame = page_frame(width, height, 0, design.margin, style)
    pagination = Pagination("", frame, style)
    for walk, one in zip(walks, puzzles, strict=True):
        label = Source(one.label or "", one.label_place or one.place, "reword the puzzle's title")
        origins = Origins(wording, [label], {one.grid: one.place})
        values = {"walk": walk, "totals": totals_of(solve_of(one.grid)), "key": key_pictures(), "name": one.label}
        title, blocks = titled_blocks(wording.passage("explanation", **values), origins)
        pagination.title = title or ""
        pagination.add(prose_pages(title, blocks, frame, style))
    pages = map(pagination.finished_page, range(1, len(pagination.pages) + 1))
    return write_pdf(Document(width, height, pagination.title, language, style.digits), pages, {})
