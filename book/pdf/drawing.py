"""One grid and nothing else, as a file for a newspaper or a newsletter."""

from hitoribook.book.pdf.themes import choose_style
from hitoribook.generator.model import Position
from hitoribook.layout.backends.images import grey_png, write_svg
from hitoribook.layout.backends.pdf import Document, write_pdf
from hitoribook.layout.grid import GridLook, draw_grid
from hitoribook.layout.ink import Ink, Rect
from hitoribook.layout.style import INCH, MM, WHITE

ENDINGS = (".svg", ".png", ".pdf")
_CELL, _BORDER = 10 * MM, 1 * MM
_DPI, _MOST_PIXELS_A_SIDE = 600, 6000


def drawing_of(position: Position, ending: str) -> bytes:
    style = choose_style(0, large_print=False, own_fonts={})
    design, largest = style.theme.grid, max(map(max, position.grid))
    widest = max(face.number_ems(largest) for face in (style.digits, style.shaded_digits))
    design = design._replace(digit_size=min(design.digit_size, 0.95 * design.widest_number / widest))
    look = GridLook(design, style.digits, shaded_digits=style.shaded_digits)
    width, height = (cells * _CELL + 2 * _BORDER for cells in (len(position.grid[0]), len(position.grid)))
    ink: list[Ink] = [Rect(0, 0, width, height, WHITE), draw_grid(_BORDER, _BORDER, _CELL, position, look)]
    if ending == ".svg":
        return write_svg(width, height, ink)
    pdf = write_pdf(Document(width, height, "Hitori", "en", style.digits), [ink], {})
    return pdf if ending == ".pdf" else grey_png(pdf, 1, min(_DPI, _MOST_PIXELS_A_SIDE * INCH / max(width, height)))
