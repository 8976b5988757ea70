"""The screen edition is the same book, freed from its printer."""

from dataclasses import replace

from hitoribook.book.model import Book
from hitoribook.book.spec.profiles import load_printer
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats import write_grid
from hitoribook.generator.model import Grid


def for_a_screen(book: Book) -> Book:
    """An ISBN names one form of a book, so the printed one's is left out."""
    return replace(book, printer=load_printer("none"), isbn=None)


def play_address(grid: Grid) -> str | None:
    """None if its numbers are too large for puzz.link."""
    try:
        return write_grid(grid, "puzzlink")
    except HitoriError:
        return None
