"""A dated book: a puzzle for each day in turn, and the same day on its answer."""

from collections.abc import Iterator
from datetime import date, timedelta

from hitoribook.book.model import Book
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.printed import PrintedBook


def check_dates(printed: PrintedBook, book: Book | None) -> Iterator[Finding]:
    """Ranges of days, in heads and the contents, are checked as those of numbers are."""
    first = printed.first_day
    if book and book.first_day != first and printed.puzzle_numbered:
        has, wants = (f"starts on {day}" if day else "has no dates" for day in (first, book.first_day))
        page = printed.puzzles[0].page
        yield Finding("date", page, f"the book {has}, and its spec {wants}", has, wants, printed.puzzles[0].label_box)
    for figure in (*printed.puzzles, *printed.answers) if first else ():
        if first and figure.label and figure.number and figure.number <= (date.max - first).days:
            due, said = first + timedelta(figure.number - 1), figure.label.day
            if not (said and said.agrees_with(due)):
                right = printed.vocabulary.wording.phrasing.dates.full(due)
                message = f"{figure.name} has {'the wrong' if said else 'no'} date: its day is {right}"
                yield Finding("date", figure.page, message, limit=due.isoformat(), box=figure.label_box)
