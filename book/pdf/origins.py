"""Giving text and grids their places as they go to the layout, which names the place when it refuses one."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from hitoribook.book.model import Book, Chapter, StockedChapter
from hitoribook.book.spec.languages import is_shipped
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.markup import Passage, escaped
from hitoribook.book.text.parts import TitlePart
from hitoribook.book.text.phrasing import Dates
from hitoribook.book.text.summary import range_of
from hitoribook.book.text.wording import Wording
from hitoribook.generator.model import Grid
from hitoribook.layout.fonts import unprintable
from hitoribook.layout.navigation.references import MARK
from hitoribook.layout.pages import TitleLines
from hitoribook.layout.places import PlacedText, Source


def typed(text: str, place: str | None, sources: Sequence[Source] = ()) -> PlacedText:
    """The user's own words. They may not hold the character with which the layout marks a page number."""
    placed = PlacedText(text, place, sources)
    if MARK in text:
        raise unprintable(MARK, placed, "it stands for an embedded object")
    return placed


def title_lines(book: Book, part: TitlePart, wording: Wording) -> TitleLines:
    return TitleLines(
        typed(part.title, book.place("title")),
        part.subtitle and typed(part.subtitle, book.place("subtitle")),
        part.volume and Origins(wording).of_string(part.volume, "volume"),
        part.author and typed(part.author, book.place("author")),
        part.series and typed(part.series, book.place("series")),
        part.publisher and typed(part.publisher, book.place("publisher")),
    )


class Origins:
    """What the user has put into the templates: values to quote, grids to draw, and wording in place of ours.

    Jinja does not say where each part of its output came from. So a stretch of output carries the values that it
    quotes and the lines of the user's own templates, and a character is traced to the one that holds it.
    """

    def __init__(
        self, wording: Wording, values: Iterable[Source] = (), grids: Mapping[Grid, str] | None = None
    ) -> None:
        self._wording, self.grids = wording, grids or {}
        # As they are printed: a template turns each run of spaces in a value into one.
        tidied = (value._replace(text=re.sub(r"[ \t\r\n]+", " ", value.text).strip()) for value in values)
        self._values = [(escaped(typed(value.text, value.place)), value) for value in tidied if value.text]
        self._own_words = [Source(*message) for message in wording.language.own_words]
        self._templates = [str(path) for path in wording.language.templates.values() if not is_shipped(path)]

    def string(self, key: str, /, **values: Any) -> str:
        return self.of_string(self._wording.string(key, **values), key)

    def range_of(self, book: Book, first: int, last: int) -> str:
        return self.of_string(range_of(book, self._wording, first, last), "puzzle_range")

    @property
    def dates(self) -> Dates:
        return self._wording.phrasing.dates

    def of_string(self, text: str, key: str = "") -> str:
        """For text made from strings. `key` is its string, if it is just one, and even that may quote others."""
        if not self._own_words:
            return text
        place = self._wording.language.string(key).place if key else None
        own = [source for source in self._own_words if source.place == place]
        return PlacedText(text, own[0].place if own else None, [*own, *self._own_words])

    def of_chapter_title(self, chapter: Chapter, title: str) -> str:
        return typed(title, chapter.place) if chapter.title else self.of_string(title)

    def placer(self, passage: Passage) -> Callable[[str], str]:
        """The function that gives a stretch of a template's output its place."""
        quoted = [value for markdown, value in self._values if markdown in passage.markdown]
        place = passage.source if passage.source in self._templates else None
        # Its own file comes first. It may also use the macros of any other.
        files = sorted(self._templates, key=lambda path: path != place)
        wording = [*(line for path in files for line in lines_of(read_text(Path(path)), path)), *self._own_words]

        def placed(text: str) -> str:
            values = [value for value in quoted if value.text in text]
            return PlacedText(text, place, values + wording if values else wording) if values or wording else text

        return placed


def origins_of(book: Book, wording: Wording, stock: Sequence[StockedChapter] = ()) -> Origins:
    values = [
        Source(getattr(book, name) or "", book.place(name))
        for name in ("title", "subtitle", "author", "series", "publisher")
    ]
    values += [Source(text or "", each.place) for each in book.chapters for text in (each.title, each.credit)]
    values += [Source(*setter) for entry in stock for setter in entry.setters.items()]
    return Origins(wording, values, {grid: place for entry in stock for grid, place in entry.places.items()})


def lines_of(text: str, path: str) -> list[Source]:
    return [Source(line, f"{path}:{number}") for number, line in enumerate(re.split(r"\r\n?|\n", text), 1)]
