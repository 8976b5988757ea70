"""The run of puzzles that a head, an opener or a line of the contents names, by their numbers or by their days."""

import re
from collections.abc import Iterable
from datetime import timedelta

from hitoribook.book.proof.read.pages import PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.generator.model import Bounds


def stated_range(printed: PrintedBook, text: str, near: int = 1) -> Bounds | None:
    """A day without its year is taken in the year of puzzle `near`."""
    if found := printed.vocabulary.find("puzzle_range", text):
        return found.number("first"), found.number("last")
    if found := printed.vocabulary.is_just("puzzle", text):
        return found.number(), found.number()
    days = _untils(printed, text, near)
    return days and days[1]


def last_range(printed: PrintedBook, text: str, near: int = 1) -> tuple[str, Bounds] | None:
    """With the words before it, which may themselves look like one."""
    if days := _untils(printed, text, near):
        return days
    for start in reversed(_word_starts(text)):
        if stated := stated_range(printed, text[start:]):
            return text[:start], stated
    return None


def held_range(pages: Iterable[PrintedPage]) -> Bounds | None:
    figures = [figure for page in pages for figure in page.figures if figure.role != "diagram"]
    numbers = [figure.number for figure in figures if figure.number is not None]
    return (min(numbers), max(numbers)) if numbers else None


def _untils(printed: PrintedBook, text: str, near: int) -> tuple[str, Bounds] | None:
    if not (first := printed.first_day):
        return None
    for start in _word_starts(text):
        if days := printed.vocabulary.calendar.days(text[start:]):
            dates = [day.nearest(first + timedelta(min(near, len(printed.puzzles)) - 1)) for day in days]
            numbers = [(day - first).days + 1 if day else 0 for day in dates]
            return text[:start], (numbers[0], numbers[-1])
    return None


def _word_starts(text: str) -> list[int]:
    return [word.start() for word in re.finditer(r"\b\w", text)]
