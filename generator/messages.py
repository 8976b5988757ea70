"""The parts of a message: a user's text, counts and lists."""

import os
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

from hitoribook.generator.model import Cell, cell_name


def printable(text: str) -> str:
    """The text with whatever a terminal would act on or hide spelt out."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def shortened(text: str, most: int = 60) -> str:
    return printable(text if len(text) <= most else text[: most - 1] + "…")


def quoted(text: str, most: int = 60) -> str:
    return f'"{shortened(text, most)}"'


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Sequence[str], most: int = 6) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def one_of(names: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def nearest(typed: str, known: Iterable[str]) -> str | None:
    """The word that was probably meant."""
    return next(iter(get_close_matches(typed[:100].lower(), list(known), n=1, cutoff=0.7)), None)


def did_you_mean(typed: str, known: Iterable[str]) -> str | None:
    return f'did you mean "{meant}"?' if (meant := nearest(typed, known)) else None


def file_meant(missing: Path) -> str | None:
    """A hint, if the first missing part of the path has a neighbour of much the same name."""
    while not os.path.lexists(missing.parent) and missing.parent != missing:
        missing = missing.parent
    try:
        names = {unicodedata.normalize("NFKC", path.name).lower(): path.name for path in missing.parent.iterdir()}
    except OSError:
        return None
    close = get_close_matches(unicodedata.normalize("NFKC", missing.name).lower(), names, n=1, cutoff=0.85)
    if not close or os.path.lexists(missing):
        return None
    odd = "" if names[close[0]].isprintable() else " Its name has a special space or mark, so rename it"
    return f"did you mean {quoted(names[close[0]], 255)}?{odd}"


def named(cells: Iterable[Cell], most: int = 6) -> str:
    """In reading order."""
    return listed([cell_name(cell) for cell in sorted(cells)], most)
