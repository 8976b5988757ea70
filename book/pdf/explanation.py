"""A worked example of any one puzzle, as a PDF of its own."""

from hitoribook.book.lessons.first_edition.choice import work_example
from hitoribook.book.pdf.typesetting import titled_blocks
from hitoribook.book.text.wording import Wording
from hitoribook.generator.model import Grid
from hitoribook.layout.geometry import page_frame
from hitoribook.layout.pages import prose_pages
from hitoribook.layout.pagination import Pagination
from hitoribook.layout.pdf import Document, write_pdf
from hitoribook.layout.style import INCH, MM, choose_style

_A4 = (210 * MM, 297 * MM)


def explanation_pdf(puzzles: list[tuple[Grid, str | None]], language: str) -> bytes:
    """`puzzles` have exactly one solution each, and may have a name. The page is A4 unless a grid needs more."""
    wording, style = Wording(language), choose_style(_A4[0], False, {})
    cell = style.diagram_cells.least
    width = max(_A4[0], *(len(grid[0]) * cell + 2 * INCH for grid, _ in puzzles))
    height = max(_A4[1], *(len(grid) * cell + 5.5 * INCH for grid, _ in puzzles))
    frame = page_frame(width, height, 0, 0.75 * INCH, style)
    pagination = Pagination("", frame, style)
    for grid, name in puzzles:
        title, blocks = titled_blocks(wording.passage("explanation", example=work_example(grid), name=name))
        pagination.title = title or ""
        pagination.add(prose_pages(title, blocks, frame, style))
    pages = map(pagination.finished_page, range(1, len(pagination.pages) + 1))
    return write_pdf(Document(width, height, pagination.title, language, style.digits), pages, {})
