"""The whole PDF as read: its pages, its language, what kind of thing it is, and the numbers its pages go by."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, cached_property
from statistics import mode
from typing import Literal

from hitoribook.book.proof.read.lines import BlockOnPage, TextBlock, rejoined
from hitoribook.book.proof.read.pages import Figure, PrintedPage
from hitoribook.book.proof.read.subsections import Subsection, split_at_headings
from hitoribook.book.proof.read.vocabulary import Vocabulary, number_in
from hitoribook.generator.model import Bounds

Kind = Literal["book", "excerpt", "testers", "explanation", "other"]

_SHORTEST_FRONT_MATTER = 4


class PrintedBook:
    def __init__(
        self, pages: list[PrintedPage], vocabularies: Mapping[str, Vocabulary], language: str | None, on_screen: bool
    ) -> None:
        # The answer to the cover's puzzle is no part of the book's own order, so only the cover's checks see it.
        self.back_answers = [one for page in pages for one in page.figures if one.role == "back_answer"]
        pages = [
            replace(page, figures=tuple(one for one in page.figures if one.role != "back_answer")) for page in pages
        ]
        self.figures = [figure for page in pages for figure in page.figures]
        # Other labels may read the same in two languages, as "12 page 34" does.
        telling = [figure for figure in self.figures if figure.role == "puzzle" and figure.label] or self.figures
        self.language = language or mode([figure.label.language for figure in telling if figure.label] or [None])
        self.vocabulary = vocabularies[self.language or "en"]
        if rules := self.vocabulary.conventions.hyphenation:
            pages = [
                replace(page, prose=tuple(rejoined(block, rules.conjunctions) for block in page.prose))
                for page in pages
            ]
        self.pages, self.on_screen = pages, on_screen
        self.after_cover = pages[1:] if on_screen and len(pages) > 1 else pages  # from the title page on
        self.puzzles = [figure for figure in self.figures if figure.role == "puzzle"]
        self.answers = [figure for figure in self.figures if figure.role == "answer"]
        self.diagrams = [figure for figure in self.figures if figure.role == "diagram"]
        self.puzzle_numbered, self.answer_numbered = map(_by_number, (self.puzzles, self.answers))
        self.pages_titled = cache(self._pages_titled)
        self._numbers = _page_numbers(pages)
        self.page_numbered = {self.number_of(page.number): page for page in reversed(pages)}

    def number_of(self, page: int) -> int:
        """The number by which a reader finds that PDF page."""
        return self._numbers[page - 1]

    def name_of(self, page: int) -> str:
        """For a message, which must not send a reader to the wrong page."""
        folio = self.pages[page - 1].folio
        if (int(folio.text) if folio else self.number_of(page)) == page:
            return f"page {page}"
        return f"PDF page {page} (printed {folio.text})" if folio else f"PDF page {page}"

    def _pages_titled(self, phrase: str) -> list[PrintedPage]:
        """There may be several: a chapter, or a page of the user's own, can have any title."""
        prose = (page for page in self.pages if all(figure.role == "diagram" for figure in page.figures))
        return [page for page in prose if page.headings and self.vocabulary.is_just(phrase, page.headings[-1])]

    @property
    def texts(self) -> list[BlockOnPage]:
        return [
            BlockOnPage(block, page.number)
            for page in self.pages
            for block in (*(TextBlock((line,)) for line in page.head), *page.prose, *page.captions)
        ]

    @cached_property
    def subsections(self) -> list[Subsection]:
        return split_at_headings(self.pages, self.vocabulary)

    @cached_property
    def kind(self) -> Kind:
        if not self.puzzle_numbered:
            captioned = any(diagram.label for diagram in self.diagrams)
            return "explanation" if captioned and not self.answers and len(self.puzzles) <= 1 else "other"
        if self.pages[0] in self.pages_titled("testers") and self.pages[0].folio:
            return "testers"
        teaches = len(self.diagrams) > 1  # a chapter's opener may have one
        starts_late = self.number_of(1) > _SHORTEST_FRONT_MATTER
        return "excerpt" if starts_late and not teaches and not self.pages_titled("contents") else "book"

    @cached_property
    def first_day(self) -> date | None:
        """The day of puzzle 1, by most of the labels. None unless most have a day."""
        votes: list[date | None] = []
        for number, puzzle in self.puzzle_numbered.items():
            day = puzzle.label and puzzle.label.day and puzzle.label.day.nearest(date.min)
            votes.append(day - timedelta(number - 1) if day and number <= day.toordinal() else None)
        return mode(votes or [None])

    @property
    def needs_answers(self) -> bool:
        return self.kind != "explanation" and (self.kind != "testers" or bool(self.answers))

    @cached_property
    def counted(self) -> set[tuple[int, ...]]:
        """The scales at which most puzzles have their rows and columns numbered."""
        votes = Counter[tuple[int, ...]]()
        for one in self.puzzles:
            votes[one.grid.scale] += 1 if one.grid.counters else -1
        return set(+votes)

    def is_on_the_right(self, page: int) -> bool:
        return bool((self.number_of(page) if self.kind == "excerpt" else page) % 2)


def _by_number(figures: list[Figure]) -> dict[int, Figure]:
    return {figure.number: figure for figure in reversed(figures) if figure.number is not None}


def _page_numbers(pages: list[PrintedPage]) -> list[int]:
    """A page with no folio counts back from the next one that has one, as an opener does."""
    offsets = [int(page.folio.text) - page.number if page.folio else None for page in pages]
    numbered = [index for index, offset in enumerate(offsets) if offset is not None]
    for before, index, after in zip(numbered, numbered[1:], numbered[2:], strict=False):
        if offsets[before] == offsets[after]:  # a reader sees past one wrong folio
            offsets[index] = offsets[before]
    offset = next((known for known in reversed(offsets) if known is not None), 0)
    numbers = []
    for page, own in zip(reversed(pages), reversed(offsets), strict=True):
        offset = offset if own is None else own
        numbers.append(page.number + offset)
    return numbers[::-1]


def stated_range(printed: PrintedBook, text: str, near: int = 1) -> Bounds | None:
    """A day without its year is taken in the year of puzzle `near`."""
    if found := printed.vocabulary.find("puzzle_range", text):
        return number_in(found, "first"), number_in(found, "last")
    if found := printed.vocabulary.is_just("puzzle", text):
        return number_in(found), number_in(found)
    days = _range_of_days(printed, text, near)
    return days and days[1]


def last_range(printed: PrintedBook, text: str, near: int = 1) -> tuple[str, Bounds] | None:
    """The last range in the text, with the words before it, which may themselves look like one."""
    if days := _range_of_days(printed, text, near):
        return days
    for start in reversed(_word_starts(text)):
        if stated := stated_range(printed, text[start:]):
            return text[:start], stated
    return None


def held_range(pages: Iterable[PrintedPage]) -> Bounds | None:
    figures = [figure for page in pages for figure in page.figures if figure.role != "diagram"]
    numbers = [figure.number for figure in figures if figure.number is not None]
    return (min(numbers), max(numbers)) if numbers else None


def _range_of_days(printed: PrintedBook, text: str, near: int) -> tuple[str, Bounds] | None:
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
