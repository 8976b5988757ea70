"""What a line of a text, CSV or TSV file is: a row of a grid, a label, or nothing.

A faulty row must come out as a row, so that it is refused. Taken for a label, it would be skipped.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Literal, NamedTuple

from hitoribook.generator.formats.decoding import LOST
from hitoribook.generator.formats.grids import ReadGrid
from hitoribook.generator.formats.lines import SourceLine
from hitoribook.generator.model import MAX_SIDE

_PLAIN_FORMS = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | dict.fromkeys(map(ord, "“”„‘’"), ord('"'))
_BARE_ROW = re.compile(r" *[0-9]+( +[0-9]+)+ *")
_BRACKETED = re.compile(r"\[[^\[]*\]|[({][\d\s,]*[)}]")
_SHEET_ERROR = r"#(N/A|[A-Z/0]{3,8}[!?]|#+(?=[,;\t]))"
_COMMENT = re.compile(rf"""[\s"]*(?!{_SHEET_ERROR})(#|//)""")
_CLOSING_COMMENT = re.compile(rf"\s(?!{_SHEET_ERROR})(#|//) ?([^\W\d_]|{LOST}){{2}}")
_PART_OF_A_WORD = re.compile(rf"([^\W\d]|{LOST}){{2}}|[^\W\x00-\x7f]")
_NUMERAL = re.compile(rf"[-+(\[*#]?\d+([.,]\d+)?([eE][-+]\d\d)?[)\]*#?]?|{_SHEET_ERROR}|(?i:nan|n/?a|null)")
_LONE_MARK = re.compile(r"[A-Za-z]|[^\w\s]|_")
_SIZE = re.compile(r"\b(\d{1,4}) ?[xX×] ?(\d{1,4})\b", re.ASCII)
_DATE_OR_TIME = re.compile(r"\b(\d{1,4}([-./])\d\d?\2\d{1,4}|(19|20)\d\d[-/]\d\d?|\d\d?[-/](19|20)\d\d|\d\d?:\d\d)\b")
_SERIAL = re.compile(r"@\d+|\d{1,3}/\d{1,3}|[(\[]?\d{1,4}[.):\]]|[-=*]{2,}\d{1,3}[-=*]{2,}")
_CAPITALISED = re.compile(r"\d{0,2}([A-Z][a-z]+)+\d*")
_WORD = re.compile(r"[A-Za-z]{2,}\d*(x\d+)?|[A-Za-z]\d{1,3}|\d+(st|nd|rd|th)")


class InputLine(NamedTuple):
    """A "row" has separators, and a "run" is characters run together. `cells` keeps a row's leading empty cells."""

    kind: Literal["empty", "label", "size", "row", "run"]
    line: SourceLine
    cells: tuple[str, ...] = ()
    trailing: int = 0  # empty cells at the end
    in_list: int = 0  # its position in a list of bracketed rows, which may share a line

    @property
    def name(self) -> str:
        return f"row {self.in_list}" if self.in_list else f"line {self.line.number}"

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))


def is_comment(text: str) -> bool:
    return bool(_COMMENT.match(text))


def classify(line: SourceLine) -> InputLine:
    if not line.text.strip(",;\t "):  # a spreadsheet may save a million of these
        return InputLine("empty", line)
    if _BARE_ROW.fullmatch(line.text):
        return InputLine("row", line, tuple(line.text.split()))
    text = line.text if line.text.isascii() else line.text.translate(_PLAIN_FORMS)
    if not is_comment(text) and (comment := _CLOSING_COMMENT.search(text)):
        text = text[: comment.start()]
    cells, trailing = split_cells(text)
    filled = [cell for cell in cells if cell]
    if not filled:
        return InputLine("empty", line)
    if is_comment(text):
        return InputLine("label", line, cells)
    if size := _SIZE.fullmatch(" ".join(filled)):
        return InputLine("size", line, size.groups())
    if len(filled) == 1 and _SERIAL.fullmatch(filled[0]):
        return InputLine("label", line, cells)
    if len(filled) == 1 and _is_run(filled[0]):
        return InputLine("run", line, tuple(filled[0]))
    is_row = (len(filled) > 1 and _is_row(filled)) or _is_wordless(text)
    return InputLine("row" if is_row else "label", line, cells, trailing)


def _is_wordless(text: str) -> bool:
    """Many digits and no word make no title, whatever is between them."""
    rest = _SIZE.sub("", _DATE_OR_TIME.sub("", text))
    return sum(map(str.isdigit, rest)) > 4 and not _PART_OF_A_WORD.search(rest)


def split_cells(text: str) -> tuple[tuple[str, ...], int]:
    body = text.rstrip().rstrip(",;|\t\"' \xa0")
    trailing = sum(map(text[len(body) :].count, ",;\t"))
    if _BRACKETED.fullmatch(listed := body.strip()) and re.search("[ ,]", listed):
        body = listed[1:-1]
    commas_part_cells = "," in body and ("\t" not in body.strip() or ",\t" in body)
    separator = ";" if ";" in body else "|" if "|" in body else "," if commas_part_cells else "\t"
    cells = (cell.strip().replace('="', "").strip("\"'").split() or [""] for cell in body.split(separator))
    return tuple(word.strip('"') for words in cells for word in words), trailing


def _is_row(cells: list[str]) -> bool:
    if all(map(str.isdigit, cells)):
        return True
    if any(len(cell) > 2 and cell.isalpha() for cell in cells):
        cells = _SIZE.sub("size", " ".join(cells)).split()
    numerals = sum(bool(_NUMERAL.fullmatch(cell)) for cell in cells)
    marks = [cell for cell in cells if _LONE_MARK.fullmatch(cell)]
    if not numerals:  # a row of letters, unless it is a rule or a picture of the answer
        return len(marks) == len(cells) and any(mark.isalpha() and mark not in "xXoO" for mark in marks)
    if len(cells) == 2:
        return numerals == 2 or any(map(str.isalpha, marks))
    if re.fullmatch(r"(\W )+\d+( \W)+", " ".join(cells)) and "." not in marks:
        return False  # "- 3 -"
    if numerals + len(marks) == len(cells):
        return True
    return numerals >= 3 and 4 * (numerals + len(marks)) >= 3 * len(cells)


def _is_run(word: str) -> bool:
    if word.isascii() and word.isalnum():
        return len(word) > 20 or not _CAPITALISED.fullmatch(word)
    if len(word) < 4 or _DATE_OR_TIME.fullmatch(word):
        return False
    digits = sum(map(str.isdigit, word))
    return 4 * digits >= 3 * len(word) or (digits > 0 and bool(re.fullmatch(r"[\d.?_*-]+", word)))


def with_words_as_labels(entries: Iterable[InputLine | ReadGrid]) -> Iterator[InputLine | ReadGrid]:
    """Tell "easy" from a row of letters run together, by the lines of the same length around it."""

    def run_length(entry: InputLine | ReadGrid) -> int:
        return len(entry.cells) if isinstance(entry, InputLine) and entry.kind == "run" else 0

    for length, group in groupby(entries, run_length):
        if not length:
            yield from group
        while runs := [entry for entry in islice(group, 4 * MAX_SIDE) if isinstance(entry, InputLine)]:
            yield from _sorted_out(runs)


def _sorted_out(runs: list[InputLine]) -> Iterator[InputLine]:
    words = ["".join(run.cells) for run in runs]
    highest = [int(max(word.lower()), 36) if word.isascii() and word.isalnum() else 0 for word in words]
    sure = [high for word, high in zip(words, highest, strict=True) if not _WORD.fullmatch(word)]
    # Rows may be all letters where the grid is wide, or where its other rows have letters as late in the alphabet.
    reach = max(len(words[0]), len(runs), *(high + 9 for high in sure if high > 9), 0)
    for run, word, high in zip(runs, words, highest, strict=True):
        among_rows = len(runs) > 2 and (not sure or sum(map(str.isalpha, word)) < 3)
        is_label = _WORD.fullmatch(word) and high > reach and not among_rows
        yield InputLine("label", run.line, (word,)) if is_label else run
