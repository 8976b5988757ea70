"""A stream of bytes as numbered lines, so that a file of any length is read in the same memory."""

import codecs
import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, NamedTuple

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.code_pages import likeliest_code_page
from hitoribook.generator.formats.decoding import SAVE_AS_UTF8, unicode_encoding
from hitoribook.generator.formats.grids import LONGEST_JSON

_CHUNK = 16 * 1024
_LINE_END = re.compile("\r\r\n|\r\n?|[\n\f\u2028\u2029]")
_NOT_UTF8 = re.compile("[\udc80-\udcff]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\x1a]")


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
    chunk = stream.read(_CHUNK)
    encoding = unicode_encoding(chunk, name) or "utf-8"
    # Grids are ASCII, so a letter that cannot be decoded costs at most a letter of a label.
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if encoding == "utf-8" else "replace")
    number, rest, returns = 0, "", ""
    while chunk:
        following = stream.read(_CHUNK)
        text = returns + decoder.decode(chunk, final=not following)
        if "\0" in text:
            raise refusal("is not a text file", name, SAVE_AS_UTF8)
        returns = "\r" * min(2, len(text) - len(text.rstrip("\r"))) if following else ""  # "\n" may come next
        first, *others = _LINE_END.split(text.removesuffix(returns))
        *whole, rest = rest + first, *others
        for line in whole if following or not rest else (*whole, rest):
            number += 1
            yield SourceLine(line if line.isascii() and "\x1a" not in line else _mended(line), name, number)
        if len(rest) > LONGEST_JSON:
            raise refusal(f"the line is over the limit of {LONGEST_JSON:,} characters", f"{name}:{number + 1}")
        chunk = following


def _mended(line: str) -> str:
    if _NOT_UTF8.search(line):
        data = line.encode("utf-8", "surrogateescape")
        page = likeliest_code_page(data)
        line = data.decode(page) if page else data.decode("utf-8", "replace")
    return _INVISIBLE.sub("", line)
