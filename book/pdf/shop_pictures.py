"""Pictures for a shop's page: the front, the back, and sample pages that give no answer away."""

from collections.abc import Sequence
from typing import NamedTuple

from hitoribook.book.kept.lending import spread
from hitoribook.book.model import Book
from hitoribook.book.pdf.interior import Interior
from hitoribook.book.pdf.press import document_of
from hitoribook.book.pdf.sides import Sides
from hitoribook.book.text.parts import Anchor, ProsePart
from hitoribook.generator.model import Puzzle
from hitoribook.layout.backends.raster import colour_jpeg, grey_png
from hitoribook.layout.pdf import write_pdf

_COVER_DPI, _PAGE_DPI, _MOST_PIXELS_A_SIDE = 300, 200, 4000
_MOST_PUZZLE_PAGES = 5


class ShopPictures(NamedTuple):
    front: bytes  # JPEG
    back: bytes
    samples: list[bytes]  # PNG


def shop_pictures(book: Book, puzzles: Sequence[Puzzle], interior: Interior, pdf: bytes, sides: Sides) -> ShopPictures:
    """`pdf` is that interior."""
    finest = _MOST_PIXELS_A_SIDE / max(book.trim)
    cover = write_pdf(document_of(book, interior.pagination.style), sides, {})
    front, back = (colour_jpeg(cover, page, min(_COVER_DPI, finest)) for page in (1, 2))
    anchors = [Anchor("contents"), *_rules(interior), *_one_of_each_kind(puzzles)]
    pages = sorted({interior.pagination.anchors[str(anchor)] for anchor in anchors})
    return ShopPictures(front, back, [grey_png(pdf, page, min(_PAGE_DPI, finest)) for page in pages])


def _rules(interior: Interior) -> list[Anchor]:
    """Unless their diagrams show one of the book's own puzzles."""
    grids = set(interior.manuscript.grids)
    prose = (part for part in interior.manuscript.parts if isinstance(part, ProsePart))
    rules = (part for part in prose if part.anchor == Anchor("rules"))
    return [part.anchor for part in rules if not any(shown.grid in grids for shown, _ in part.passage.diagrams)]


def _one_of_each_kind(puzzles: Sequence[Puzzle]) -> list[Anchor]:
    """The first of each level and size, or some of those from first to last. A book of one kind adds its last."""
    firsts: dict[object, int] = {}
    for number, puzzle in enumerate(puzzles, 1):
        firsts.setdefault((puzzle.difficulty, len(puzzle.grid), len(puzzle.grid[0])), number)
    numbers = list(firsts.values()) if len(firsts) > 1 else [1, len(puzzles)]
    return [Anchor("puzzle", number) for number in spread(numbers, _MOST_PUZZLE_PAGES)]
