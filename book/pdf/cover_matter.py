"""What a cover says and shows: its titles, its tagline, the words on the back, and its own two puzzles."""

import random
from collections.abc import Callable, Collection, Iterator
from hashlib import sha256
from typing import NamedTuple

from hitoribook.book.model import Book
from hitoribook.book.pdf.press import Materials
from hitoribook.book.pdf.typesetting import Origins, blocks_of, origins_of, title_lines, typed
from hitoribook.book.spec.languages import is_shipped
from hitoribook.book.text.blurb import back_passage, blurb_of, slogan_of
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.levels import rank_of
from hitoribook.generator.model import Grid, Position
from hitoribook.generator.solver.solving import up_to_first_stall
from hitoribook.layout.blocks import Block, Heading, Paragraph
from hitoribook.layout.cover.matter import CoverMatter, Tagline
from hitoribook.layout.ornament import legal_shading

# In letters. A tagline with longer parts is set as one text.
_LONGEST_NOUN, _LONGEST_LEVELS = 16, 28

# The sides of the cover's puzzles: small enough for the plain solver, so a rebuild needs no search kernels.
_SMALL, _LARGE = 5, 6


def own_matter(book: Book, materials: Materials) -> CoverMatter:
    """Only what the spec says, which is known before any puzzle is made."""
    wording = materials.wording
    slogan = _own_blocks(f"## {slogan_of(book, wording)}", book.place("cover.slogan"))
    back = [*slogan, *_own_blocks("\n\n".join(blurb_of(book, wording)), book.place("cover.text"))]
    return _matter(book, materials, back, book.place("cover.text" if book.cover.text else "cover.slogan"))


def whole_matter(book: Book, summary: BookSummary, materials: Materials, printed: Collection[Grid]) -> CoverMatter:
    wording = materials.wording
    origins, back = origins_of(book, wording), back_passage(book, summary, wording)
    blocks, rank = blocks_of(back, origins), rank_of(summary.levels[-1])
    matter = _matter(book, materials, blocks, _back_place(book, back), rank, printed)
    back_is_ours = is_shipped(back.source) and not (book.cover.text or back.is_reworded)
    if book.large_print:
        matter = matter._replace(badge=origins.string("large_print"))
    if book.large_print and back_is_ours:
        matter = matter._replace(spare_facts=sum(isinstance(one, Paragraph) and bool(one.marker) for one in blocks))
    back_gives_rules = back_is_ours and not book.large_print
    words = origins.string("cover_try_text" if back_gives_rules else "cover_try_rules")
    return matter._replace(invitation=(origins.string("cover_try"), words), tagline=_tagline(summary, wording, origins))


def _matter(
    book: Book, materials: Materials, back: list[Block], back_place: str, rank: int = 1, printed: Collection[Grid] = ()
) -> CoverMatter:
    wording = materials.wording
    seed, solved, to_try = cover_puzzles(book, rank, printed)
    return CoverMatter(
        lines=title_lines(book, title_part(book, wording), wording),
        name=Origins(wording).string("hitori"),
        tagline=Tagline("", "", ""),
        seed=seed,
        rank=rank,
        solved=solved,
        to_try=to_try,
        back=back,
        back_place=back_place,
        isbn=book.isbn,
        publisher=book.publisher and typed(book.publisher, book.place("publisher")),
        logo=materials.logo,
        spine_reads_up=wording.language.conventions.spine_reads == "up",
    )


def _tagline(summary: BookSummary, wording: Wording, origins: Origins) -> Tagline:
    figure, noun = wording.phrasing.figure(summary.puzzles), origins.string("cover_puzzles", count=summary.puzzles)
    first, *others = map(origins.string, summary.levels)
    levels = origins.string("cover_levels", first=first, last=others[-1]) if others else first
    if 0 < len(noun) <= _LONGEST_NOUN and 0 < len(levels) <= _LONGEST_LEVELS:
        return Tagline(figure, noun, levels)
    return Tagline("", origins.of_string(f"{figure} {noun} · {levels}"), "")


def _own_blocks(markdown: str, place: str) -> list[Block]:
    blocks = (one for one in blocks_of(Passage(place, markdown)) if isinstance(one, Paragraph | Heading))
    return [
        one._replace(spans=tuple(span._replace(text=typed(span.text, place)) for span in one.spans)) for one in blocks
    ]


def _back_place(book: Book, passage: Passage) -> str:
    """What made the back's text too long: the user's text, the user's template, or else the size of the page."""
    if book.cover.text or book.cover.slogan:
        return book.place("cover.text" if book.cover.text else "cover.slogan")
    return book.place("trim") if is_shipped(passage.source) else passage.source


class CoverPuzzles(NamedTuple):
    seed: int  # for the pattern too
    solved: Position  # for the front
    to_try: Position


def cover_puzzles(book: Book, rank: int, printed: Collection[Grid] = ()) -> CoverPuzzles:
    """Neither is one of the `printed` puzzles in any disguise. `rank` is that of the book's hardest level.

    Volumes and editions may share a seed, so what tells them apart goes into the cover's.
    """
    identity = repr((book.seed, rank, book.title, book.subtitle, book.volume, book.large_print))
    seed = int.from_bytes(sha256(identity.encode()).digest()[:6])
    taken = {fingerprint(grid) for grid in printed if len(grid) == len(grid[0]) <= _LARGE}
    draw = random.Random(seed).random  # the one method whose sequence Python promises to keep

    def new_puzzle(side: int) -> Position:
        puzzle = next(one for one in _puzzles(side, draw) if fingerprint(one.grid) not in taken)
        taken.add(fingerprint(puzzle.grid))
        return puzzle

    is_gentle = rank == 1 or book.audience == "children" or book.large_print
    return CoverPuzzles(seed, new_puzzle(_SMALL if is_gentle else _LARGE), Position(new_puzzle(_SMALL).grid))


def _puzzles(side: int, draw: Callable[[], float]) -> Iterator[Position]:
    """A Latin square in which each shaded cell copies a light one. A solve that finishes proves it unique."""
    while True:
        shaded = legal_shading(side, side, int(draw() * 2**32))
        rows, cols, numbers = (sorted(range(side), key=lambda _: draw()) for _ in range(3))
        square = [[numbers[(row + col) % side] + 1 for col in cols] for row in rows]
        for r, c in sorted(shaded):
            lines = [cell for at in range(side) for cell in ((r, at), (at, c)) if cell not in shaded]
            twin_row, twin_col = lines[int(draw() * len(lines))]
            square[r][c] = square[twin_row][twin_col]
        grid = tuple(map(tuple, square))
        is_varied = all(len(set(line)) >= side - 2 for line in (*grid, *zip(*grid, strict=True)))
        if is_varied and up_to_first_stall(grid).finished:
            yield Position(grid, frozenset(shaded))
