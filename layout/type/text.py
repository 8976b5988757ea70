"""What a string carries besides its letters: where the user wrote it, and page numbers that are not known yet.

Text holds a reference where a page number belongs. It is measured as a wide number and filled in when the page is
drawn, so no line or page break depends on the numbers, and one pass of layout settles them.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from hitoribook.generator.errors import HitoriError, refusal

MARK = "\ufffc"
REFERENCE = re.compile(f"{MARK}([a-z0-9]+){MARK}")


class Source(NamedTuple):
    """A value or a line, as the user typed it."""

    text: str
    place: str | None
    hint: str | None = None  # for where the usual advice does not apply


class PlacedText(str):
    """A str in every other way, so slicing or joining gives a plain str: the layout takes that for our own wording.

    `sources` are what it was made of, such as the lines of a paragraph, or a title that a template quotes.
    """

    place: str | None
    sources: Sequence[Source]

    def __new__(cls, text: str, place: str | None, sources: Sequence[Source] = ()) -> Self:
        placed = super().__new__(cls, text)
        placed.place, placed.sources = place, sources
        return placed


def source_of(text: str, fault: str) -> Source:
    """Where `fault`, a part of the text, was written. Our own text has no place."""
    if not isinstance(text, PlacedText):
        return Source(text, None)
    return next((source for source in text.sources if fault in source.text), Source(text, text.place))


def text_refusal(text: str, fault: str, message: str, hint: str, setting: str | None) -> HitoriError:
    """`fault` is the part of `text` that cannot be set. If the text is ours, the user's `setting` is named instead."""
    source = source_of(text, fault)
    return refusal(message, source.place or setting, source.hint or hint)


def page_reference(anchor: str) -> str:
    """`anchor` is lower-case letters and digits."""
    return f"{MARK}{anchor}{MARK}"


def with_widest_numbers(text: str) -> str:
    return REFERENCE.sub("0000", text) if MARK in text else text


def with_page_numbers(text: str, pages: Mapping[str, int]) -> str:
    return REFERENCE.sub(lambda match: str(pages[match[1]]), text) if MARK in text else text
