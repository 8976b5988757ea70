"""Text that knows where the user wrote it, so that a refusal can name the file and line."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from hitoribook.generator.errors import HitoriError, refusal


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
