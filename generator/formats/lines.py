"""A stream of bytes as numbered lines, so that a file of any length is read in the same memory."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.decoding import INVISIBLE, ZIP, decode_chunks
from hitoribook.generator.formats.grids import LONGEST_JSON
from hitoribook.generator.formats.workbooks import LARGEST_WORKBOOK, sheets_of

_CHUNK = 16 * 1024
# Returns at the very end of a chunk wait for the next one, which may start with their "\n".
_LINE_END = re.compile(r"\r\r\n|\r\n|\r(?!\r?\Z)|[\n\f\u2028\u2029]")


class SourceLine(NamedTuple):
    text: str
    file: str
    number: int | None  # None for text given on the command line

    @property
    def place(self) -> str:
        return f"{self.file}:{self.number}" if self.number else self.file

    def below(self, lines: int) -> "SourceLine":
        return self._replace(number=self.number and self.number + lines)


class Lines:
    """An iterator that can show its next lines without giving them up."""

    def __init__(self, lines: Iterable[SourceLine]) -> None:
        self._lines = iter(lines)
        self._held: deque[SourceLine] = deque()

    def __iter__(self) -> "Lines":
        return self

    def __next__(self) -> SourceLine:
        return self._held.popleft() if self._held else next(self._lines)

    def ahead(self, count: int) -> list[SourceLine]:
        self._held.extend(islice(self._lines, max(0, count - len(self._held))))
        return list(islice(self._held, count))

    def peek(self) -> SourceLine | None:
        return next(iter(self.ahead(1)), None)


def read_lines(stream: IO[bytes], name: str) -> Iterator[SourceLine]:
    chunks = iter(lambda: stream.read(_CHUNK), b"")
    number, rest, start = 1, "", next(chunks, b"")
    if start.startswith(ZIP):
        for sheet, rows in sheets_of(start + stream.read(LARGEST_WORKBOOK), name):
            yield from (SourceLine(INVISIBLE.sub("", row), sheet, at) for at, row in enumerate([*rows, ""], 1))
        return
    for text in decode_chunks(start, chunks, name):
        # Only the last two characters of a long line are searched again.
        first, *others = _LINE_END.split(rest[-2:] + INVISIBLE.sub("", text))
        *lines, rest = rest[:-2] + first, *others
        for line in lines:
            yield SourceLine(line, name, number)
            number += 1
        if len(rest) > LONGEST_JSON:
            raise refusal(f"the line is over the limit of {LONGEST_JSON:,} characters", f"{name}:{number}")
    if rest:
        yield SourceLine(rest.rstrip("\r"), name, number)
