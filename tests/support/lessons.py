"""A book's manuscript, made without building the book."""

from collections import Counter

from hitoribook.book.lessons.choice import Lessons
from hitoribook.book.model import Book, Chapter, StockedChapter
from hitoribook.book.spec.profiles import load_printer
from hitoribook.book.text.manuscript import write_manuscript
from hitoribook.book.text.markup import Passage, parse, styled_text
from hitoribook.book.text.parts import ProsePart
from hitoribook.book.text.wording import Wording
from hitoribook.book.units import parse_trim
from hitoribook.generator.solver.solving import rated_puzzle
from support.puzzles import ROOT


def book_and_stock(*chapters, trim="6x9", **settings):
    stock = [StockedChapter(Chapter(f"part-{at}"), tuple(map(rated_puzzle, one))) for at, one in enumerate(chapters)]
    settings = {"hints": True, **settings}
    return Book(ROOT, "Test", (), parse_trim(trim), load_printer("none"), ROOT, 1, True, **settings), stock


def manuscript_of(*chapters, language="en", **settings):
    book, stock = book_and_stock(*chapters, **settings)
    return write_manuscript(book, stock, Lessons(book, stock), Wording(language), lambda anchor: "99")


def prose(manuscript):
    return {part.anchor.name: part.passage for part in manuscript.parts if isinstance(part, ProsePart)}


def plain(passage, markdown=None):
    inlines = (node for node in parse(Passage("", markdown or passage.markdown)).walk() if node.type == "inline")
    return " ".join(" ".join("".join(text for text, *_ in styled_text(node)) for node in inlines).split())


def most_marks_in_a_cell(sketches):
    """The number of a supposed mark is a mark too."""

    def marks(one):
        supposed = [mark.cell for mark in one.supposed for _ in range(1 + bool(mark.order))]
        return Counter([*one.shaded, *one.light, *one.ringed, *one.framed, *supposed])

    return max(count for sketch in sketches for count in marks(sketch).values())
