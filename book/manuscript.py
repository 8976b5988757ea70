"""Every passage of a book, written but not yet set. Nothing here knows about pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hitoribook.book.lessons.choice import choose_lessons, practice_puzzle, solved_position
from hitoribook.book.lessons.hints import hint_for
from hitoribook.book.markup import Passage, plain_paragraphs
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.summary import BookSummary, in_print_order, summarise
from hitoribook.book.wording import Wording
from hitoribook.generator.model import Cell, Position

TEACHING = ("introduction", "rules", "solving", "example")


@dataclass(frozen=True)
class Manuscript:
    summary: BookSummary
    copyright: Passage
    front_pages: list[Passage]
    teaching: dict[str, Passage]  # by anchor, in order
    openers: list[Passage]
    hints: Passage | None
    answers: Passage
    back_pages: list[Passage]

    @property
    def passages(self) -> list[Passage]:
        hints = [self.hints] if self.hints else []
        inside = [*self.teaching.values(), *self.openers, *hints, self.answers]
        return [self.copyright, *self.front_pages, *inside, *self.back_pages]


def write_manuscript(
    book: Book, stock: Sequence[StockedChapter], wording: Wording, reference: Callable[[str], str]
) -> Manuscript:
    """`reference` gives the text that stands for an anchor's page number."""
    summary, puzzles = summarise(book, stock, wording), in_print_order(stock)
    anchors = {*TEACHING, "answers", *(["hints"] if book.hints else [])}
    anchors |= {f"chapter{chapter.number}" for chapter in summary.chapters}
    anchors |= {f"{kind}{number}" for kind in ("puzzle", "answer") for number in range(1, len(puzzles) + 1)}

    def page(name: str, number: int | str = "") -> str:
        if f"{name}{number}" not in anchors:
            raise ValueError(f'this book has no page for "{name}{number}"')
        return reference(f"{name}{number}")

    def passage(name: str, **values: object) -> Passage:
        return wording.passage(name, book=summary, page=page, **values)

    lessons = choose_lessons(puzzles, {grid for entry in stock for grid in entry.regraded})
    solved = solved_position(practice_puzzle("rules"))
    values = {**lessons._asdict(), "solved": solved, "unsolved": Position(solved.grid), "corners": _corners(solved)}
    hints = [hint_for(number, puzzle) for number, puzzle in enumerate(puzzles, 1)] if book.hints else None
    return Manuscript(
        summary=summary,
        copyright=passage("copyright"),
        front_pages=[wording.own_page(path) for path in book.front_pages],
        teaching={name: passage(name, **values) for name in TEACHING},
        openers=[passage("chapter", chapter=chapter) for chapter in summary.chapters],
        hints=passage("hints", hints=hints) if hints else None,
        answers=passage("answers"),
        back_pages=[wording.own_page(path) for path in book.back_pages],
    )


def expected_paragraphs(book: Book, stock: Sequence[StockedChapter]) -> list[str]:
    """Every paragraph as plain text, with U+FFFC in place of each page number."""
    manuscript = write_manuscript(book, stock, Wording(book.language, book.templates), lambda anchor: "\ufffc")
    return [paragraph for passage in manuscript.passages for paragraph in plain_paragraphs(passage)]


def _corners(position: Position) -> tuple[Cell, Cell]:
    """Two shaded cells that touch at a corner."""
    shaded = position.shaded
    return min(((r, c), (r + 1, c + step)) for r, c in shaded for step in (-1, 1) if (r + 1, c + step) in shaded)
