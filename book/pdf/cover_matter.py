"""What a cover says and shows: its titles, its tagline, the words on the back, its design and its own two puzzles."""

import random
from hashlib import sha256

from hitoribook.book.model import Book
from hitoribook.book.pdf.interior import Interior
from hitoribook.book.pdf.press import Materials
from hitoribook.book.pdf.typesetting import Origins, blocks_of, origins_of, title_lines, typed
from hitoribook.book.spec.languages import is_shipped
from hitoribook.book.text.blurb import back_passage, blurb_of, slogan_of
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.markup import DIRECTIVE, Passage
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording
from hitoribook.generator.identity import fingerprint
from hitoribook.generator.model import Position
from hitoribook.generator.sketch import Sketch
from hitoribook.generator.solver.solving import up_to_first_stall
from hitoribook.layout.blocks import Block, Heading, Paragraph
from hitoribook.layout.cover.matter import CoverMatter, Tagline
from hitoribook.layout.ink import Group, stacked
from hitoribook.layout.ornament import planted
from hitoribook.layout.type.prose import Column

# In letters. A tagline with longer parts is set as one text.
_LONGEST_NOUN, _LONGEST_LEVELS = 16, 28

# The sides of the cover's puzzles. The back's is small enough for the plain solver, so a rebuild needs no search.
_FRONT, _BACK = 9, 5


def own_matter(book: Book, materials: Materials) -> CoverMatter:
    """Only what the spec says, which is known before any puzzle is made."""
    wording = materials.wording
    slogan = _own_blocks(f"## {slogan_of(book, wording)}", book.place("cover.slogan"))
    back = [*slogan, *_own_blocks("\n\n".join(blurb_of(book, wording)), book.place("cover.text"))]
    return _matter(book, materials, back, book.place("cover.text" if book.cover.text else "cover.slogan"))


def whole_matter(book: Book, summary: BookSummary, materials: Materials, to_try: Position | None) -> CoverMatter:
    wording = materials.wording
    origins, back = origins_of(book, wording), back_passage(book, summary, wording)
    blocks = blocks_of(back, origins)
    matter = _matter(book, materials, blocks, _back_place(book, back))
    back_is_ours = is_shipped(back.source) and not (book.cover.text or back.is_reworded)
    if book.large_print:
        matter = matter._replace(badge=origins.string("large_print"))
    if book.audience == "children":
        matter = matter._replace(ages=origins.string("cover_ages"))
    if book.large_print and back_is_ours:
        matter = matter._replace(spare_facts=sum(isinstance(one, Paragraph) and bool(one.marker) for one in blocks))
    back_gives_rules = back_is_ours and not book.large_print
    words = origins.string("cover_try_text" if back_gives_rules else "cover_try_rules")
    invitation = origins.string("cover_try"), words, origins.string("cover_answer")
    return matter._replace(to_try=to_try, invitation=invitation, tagline=_tagline(book, summary, wording, origins))


def _matter(book: Book, materials: Materials, back: list[Block], back_place: str) -> CoverMatter:
    wording, seed, designs = materials.wording, _seed(book), materials.style.theme.cover.designs
    return CoverMatter(
        lines=title_lines(book, title_part(book, wording), wording),
        name=Origins(wording).string("hitori"),
        tagline=Tagline("", "", ""),
        seed=seed,
        design=book.cover.design or designs[_number_from(book.series or book.title) % len(designs)],
        shown=planted(_FRONT, random.Random(seed).random),
        back=back,
        back_place=back_place,
        isbn=book.isbn,
        publisher=book.publisher and typed(book.publisher, book.place("publisher")),
        logo=materials.logo,
        spine_reads_up=wording.language.conventions.spine_reads == "up",
    )


def _tagline(book: Book, summary: BookSummary, wording: Wording, origins: Origins) -> Tagline:
    figure, noun = wording.phrasing.figure(summary.puzzles), origins.string("cover_puzzles", count=summary.puzzles)
    first, *others = map(origins.string, summary.levels)
    levels = origins.string("cover_levels", first=first, last=others[-1]) if others else first
    figure, noun = (figure, noun) if book.cover.count else ("", "")
    levels = levels if book.cover.levels else ""
    if len(noun) <= _LONGEST_NOUN and len(levels) <= _LONGEST_LEVELS and (noun or not figure):
        return Tagline(figure, noun, levels)
    return Tagline("", origins.of_string(f"{figure} {noun} · {levels}".strip(" ·")), "")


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


def back_puzzle(book: Book, interior: Interior) -> tuple[Position, Group] | tuple[None, None]:
    """With its answer, which goes above the text of the copyright page. Neither, if there is no room there."""
    taken = {fingerprint(grid) for grid in interior.manuscript.grids if len(grid) == len(grid[0]) == _BACK}
    draw = random.Random(_seed(book) + 1).random  # the one method whose sequence Python promises to keep
    while True:
        grid, shaded, _ = planted(_BACK, draw)
        is_varied = all(len(set(line)) >= _BACK - 2 for line in (*grid, *zip(*grid, strict=True)))
        # A solve that finishes proves the solution unique.
        if is_varied and up_to_first_stall(grid).finished and fingerprint(grid) not in taken:
            break
    frame, style, origins = interior.pagination.frame, interior.materials.style, origins_of(book, interior.wording)
    diagram = Sketch(grid, shaded, counters=False), origins.string("caption_back")
    blocks = blocks_of(Passage(book.place("trim"), f"{DIRECTIVE} diagrams 0", [diagram]), origins)
    answer = stacked(Column(style, style.body, frame.width, frame).set(blocks))
    room = min((one.y for one in interior.pagination.pages[1].ink[:1]), default=frame.height)
    fits = answer.height + style.body.leading <= room
    return (Position(grid), Group(0, 0, answer.ink)) if fits else (None, None)


def _seed(book: Book) -> int:
    """From what tells volumes and editions apart, and from nothing that a correction would touch."""
    return _number_from(book.title, book.seed_is_stated and book.seed, book.volume, book.large_print)


def _number_from(title: str, *others: object) -> int:
    """Only the title's letters count, and not their case."""
    letters = "".join(filter(str.isalpha, title.casefold()))
    return int.from_bytes(sha256("".join(map(repr, (letters, *others))).encode()).digest()[:6])
