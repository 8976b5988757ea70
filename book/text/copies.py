"""What there is besides the printed book: its forms for a screen and a desk printer, and a solve in words."""

from dataclasses import replace

from hitoribook.book.lessons.walk import every_move
from hitoribook.book.model import Book
from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.text.markup import Passage, plain_paragraphs
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats import write_grid
from hitoribook.generator.model import Grid
from hitoribook.generator.solver.solving import Solve


def for_a_screen(book: Book) -> Book:
    """An ISBN names one form of a book, so the printed one's is left out."""
    return replace(book, printer=load_printer("none"), isbn=None)


def play_address(grid: Grid) -> str | None:
    """None if its numbers are too large for puzz.link."""
    try:
        return write_grid(grid, "puzzlink")
    except HitoriError:
        return None


def for_a_desk_printer(book: Book) -> Book:
    return replace(book, printer=load_printer("none"), lessons="rules", hints=False, openers=False)


def tell_moves(solve: Solve) -> list[str]:
    """A few sentences for each move. The template puts a rule after each."""
    passage = Wording("en").passage("move-list", facts=list(every_move(solve)))
    moves = passage.markdown.split("\n---\n")[:-1]
    return [" ".join(plain_paragraphs(Passage(passage.source, markdown))) for markdown in moves]
