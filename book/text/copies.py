"""What is written besides the printed book: its screen edition, a test solver's copy, and a solve in words."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.lessons.walk import every_move
from hitoribook.book.model import Book, StockedChapter
from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.text.manuscript import Writer
from hitoribook.book.text.markup import Passage, plain_paragraphs
from hitoribook.book.text.parts import Anchor, Manuscript, Part, RecordPart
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


def write_testers_copy(
    book: Book,
    stock: Sequence[StockedChapter],
    chapter_id: str,
    with_answers: bool,
    wording: Wording,
    reference: Callable[[Anchor], str],
) -> Manuscript:
    """Its puzzles have the numbers that they have in the book, and its pages are its own."""
    writer = Writer(book, stock, Lessons(book, stock), wording, reference, ["rules"])
    [(summary, entry)] = (
        pair for pair in zip(writer.summary.chapters, stock, strict=True) if pair[1].chapter.id == chapter_id
    )
    headings = [wording.string(key) for key in ("log_time", "log_remarks")]
    name = "day" if book.first_day else "puzzle"
    names = [wording.string(name, number=number) for number in range(summary.first, summary.last + 1)]
    parts: list[Part] = [
        writer.prose("testers", "teaching", chapter=summary),
        writer.prose("rules", "teaching"),
        writer.chapter(summary, entry)._replace(passages=None),
        RecordPart(wording.string("record"), headings, names),
    ]
    if with_answers:
        parts.append(writer.answers([summary]))
    return Manuscript(writer.summary, parts, [], [])


def tell_moves(solve: Solve) -> list[str]:
    """A few sentences for each move. The template puts a rule after each."""
    passage = Wording("en").passage("move-list", facts=list(every_move(solve)))
    moves = passage.markdown.split("\n---\n")[:-1]
    return [" ".join(plain_paragraphs(Passage(passage.source, markdown))) for markdown in moves]
