"""What the user should know of the pictures and QR codes on their own pages, once those have their places."""

from collections.abc import Iterator

from hitoribook.book.text.parts import Anchor, Manuscript
from hitoribook.layout.ink import landmarks
from hitoribook.layout.pagination import Pagination
from hitoribook.layout.places import PlacedText


def picture_notices(manuscript: Manuscript, pagination: Pagination) -> Iterator[str]:
    puzzles = range(1, manuscript.summary.puzzles + 1)
    puzzle_pages = {pagination.anchors[str(Anchor("puzzle", number))] for number in puzzles}
    for number, page in enumerate(pagination.pages, 1):
        if number in puzzle_pages:
            continue
        overleaf = number + 1 if number % 2 else number - 1
        for mark in landmarks(page.ink, "notice"):
            if isinstance(mark, PlacedText):
                yield f"{mark.place}: {mark}"
        for mark in landmarks(page.ink, "dark") if overleaf in puzzle_pages else ():
            if isinstance(mark, PlacedText):
                yield (
                    f"{mark.place}: the {mark} on page {number} is dark, and may show through to the puzzle on its "
                    "back. Check a printed proof, or move it to a front or back page."
                )
