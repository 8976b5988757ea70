"""What a cover says and shows: its titles, its tagline, the words on the back, and its two grids."""

from collections.abc import Collection

from hitoribook.book.model import Book
from hitoribook.book.pdf.cover_puzzles import cover_puzzles
from hitoribook.book.pdf.origins import Origins, origins_of, title_lines, typed
from hitoribook.book.pdf.typesetting import blocks_of
from hitoribook.book.spec.languages import is_shipped
from hitoribook.book.text.blurb import back_passage, blurb_of, slogan_of
from hitoribook.book.text.manuscript import title_part
from hitoribook.book.text.markup import Passage
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording
from hitoribook.generator.levels import rank_of
from hitoribook.generator.model import Grid
from hitoribook.layout.blocks import Block, Heading, Paragraph
from hitoribook.layout.cover.matter import CoverMatter, Tagline
from hitoribook.layout.logo import Logo

# In letters. A tagline with longer parts is set as one text.
_LONGEST_NOUN, _LONGEST_LEVELS = 16, 28


def own_matter(book: Book, wording: Wording, logo: Logo | None) -> CoverMatter:
    """Only what the spec says, which is known before any puzzle is made."""
    slogan = _own_blocks(f"## {slogan_of(book, wording)}", book.place("cover.slogan"))
    back = [*slogan, *_own_blocks("\n\n".join(blurb_of(book, wording)), book.place("cover.text"))]
    return _matter(book, wording, back, book.place("cover.text" if book.cover.text else "cover.slogan"), logo)


def whole_matter(
    book: Book, summary: BookSummary, wording: Wording, logo: Logo | None, printed: Collection[Grid]
) -> CoverMatter:
    origins, back = origins_of(book, wording), back_passage(book, summary, wording)
    blocks, rank = blocks_of(back, origins), rank_of(summary.levels[-1])
    matter = _matter(book, wording, blocks, _back_place(book, back), logo, rank, printed)
    back_is_ours = is_shipped(back.source) and not (book.cover.text or back.is_reworded)
    if book.large_print:
        matter = matter._replace(badge=origins.string("large_print"))
    if book.large_print and back_is_ours:
        matter = matter._replace(spare_facts=sum(isinstance(one, Paragraph) and bool(one.marker) for one in blocks))
    back_gives_rules = back_is_ours and not book.large_print
    words = origins.string("cover_try_text" if back_gives_rules else "cover_try_rules")
    return matter._replace(invitation=(origins.string("cover_try"), words), tagline=_tagline(summary, wording, origins))


def _matter(
    book: Book,
    wording: Wording,
    back: list[Block],
    back_place: str,
    logo: Logo | None,
    rank: int = 1,
    printed: Collection[Grid] = (),
) -> CoverMatter:
    seed, solved, to_try = cover_puzzles(book, rank, printed)
    return CoverMatter(
        lines=title_lines(book, title_part(book, wording), wording),
        name=Origins(wording).string("hitori"),
        tagline=Tagline("", "", ""),
        seed=seed,
        rank=rank,
        motif=solved,
        to_try=to_try,
        back=back,
        back_place=back_place,
        isbn=book.isbn,
        publisher=book.publisher and typed(book.publisher, book.place("publisher")),
        logo=logo,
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
