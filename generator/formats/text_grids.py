"""Gathering the lines of a file into grids, each with the labels and the size line above it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from math import isqrt

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.blocks import check_one_reading, read_block, without_headings
from hitoribook.generator.formats.decoding import LOST
from hitoribook.generator.formats.grids import FILL_IT, FORMS, MOST_LABEL_LINES, ReadGrid, check_side
from hitoribook.generator.formats.lines import SourceLine
from hitoribook.generator.formats.rows import InputLine, is_comment
from hitoribook.generator.messages import counted, quoted
from hitoribook.generator.model import MAX_SIDE, MIN_SIDE, Grid

MARK_A_TITLE = "start the line with # if it is a title"
_GRID_ON_A_LINE = re.compile(
    r"""(?:\b\d\d?[\s,;|"']{1,4}){11}\d  # a dozen small numbers
    | (?:\b[1-9]{4,62}\W{1,4}){3}[1-9]{4}  # four rows run together
    | [\[({]\d+(?:[, ]+\d+){2,}[\])}][, ]*[\[({]  # a bracketed row, and the start of the next
    | \w\(\d+,\ ?\d+,\ ?\d+\)\.  # a cell as a fact of a logic program
    """,
    re.VERBOSE,
)
_SETTER = re.compile(r"(?:setter|author|by) ?[:,;\t][\s,;\"]*(.+)", re.IGNORECASE)
_RULE = re.compile(r"[-+=|:\s]+")


def label_text(entry: InputLine) -> str:
    return " ".join(entry.line.text.strip().strip(',;"\t ').lstrip("#/").replace("\t", ", ").split())


def check_is_no_grid(label: InputLine) -> None:
    text = label.line.text.strip()
    if not is_comment(text) and (_GRID_ON_A_LINE.search(text) or any(map(_fills_a_square, re.findall(r"\d+", text)))):
        message = f"{quoted(text)} looks like cells of a grid, in a form that hitoribook does not read"
        raise refusal(message, label.line.place, f"{FORMS}; {MARK_A_TITLE}")


def check_is_no_row(label: InputLine, rows: Sequence[InputLine], neighbour: InputLine) -> None:
    """For a label that touches a grid, at the row `neighbour`."""
    if _is_spoilt_row(label, neighbour):
        cause = "could be a label or a row with a faulty cell"
    elif not is_comment(label.line.text) and _holds_a_row(label_text(label), rows, neighbour):
        cause = "could be a label or a row with other text on its line"
    else:
        return
    hint = f"{FILL_IT}; give each row a line of its own, and put an empty line between a label and the grid"
    raise refusal(f"{quoted(label.line.text.strip())} {cause}", label.line.place, hint)


def _fills_a_square(digits: str) -> bool:
    side = isqrt(len(digits))
    return side * side == len(digits) >= 16 and "0" not in digits and int(max(digits)) <= side


def _is_spoilt_row(label: InputLine, row: InputLine) -> bool:
    """As wide as the row, and mostly numbers or blanks."""
    cells = label.filled if row.kind == "row" else tuple("".join(label.filled))
    like_cells = sum(cell.isdigit() or cell in ".?_" for cell in cells)
    needed = len(cells) - 1 if is_comment(label.line.text) else len(cells) // 2 + 1
    return like_cells >= needed and len(cells) == len(row.filled) > 2


def _holds_a_row(text: str, rows: Sequence[InputLine], neighbour: InputLine) -> bool:
    width = len(neighbour.filled)
    if len(rows) == 1 or (width < 3 and "=" not in text):
        return False  # as likely a size or a puzzle's number
    if len(rows) == width and not re.search(r"""[="'\[({]""", text):
        return False  # "Puzzle 1234" over a whole 4x4
    symbols = {cell for row in rows for cell in row.filled} | set(map(str, range(1, max(width, len(rows)) + 1)))
    if neighbour.kind == "run":
        return any(len(word) == width and symbols.issuperset(word) for word in re.findall(r"\w+", text))
    needed = width - 1 if width > 4 else width
    for piece in re.split(r"[\])}]", text):  # no row goes on past a closing bracket
        fits = [word in symbols for word in re.findall(r"\w+(?:\.\d+)?", piece)]
        if any(sum(fits[start : start + width]) >= needed > 1 for start in range(len(fits))):
            return True
    return False


def gather(entries: Iterable[InputLine | ReadGrid]) -> Iterator[ReadGrid]:
    gatherer = _Gatherer()
    for entry in entries:
        if isinstance(entry, ReadGrid):
            yield from gatherer.end_block()
            yield gatherer.labelled(entry)
        elif entry.kind in ("row", "run"):
            yield from gatherer.add_row(entry)
        elif not gatherer.is_table_rule(entry):
            yield from gatherer.add_other(entry)
    yield from gatherer.end_block()
    gatherer.check_nothing_is_left()
    gatherer.check_count()


@dataclass
class _Gatherer:
    rows: list[InputLine] = field(default_factory=list)
    headings: list[InputLine] = field(default_factory=list)  # a size, a puzzle's number, or both
    label: SourceLine | None = None
    setter: SourceLine | None = None  # with just the name
    above: InputLine | None = None  # the label on the line before `rows`
    label_lines: int = 0
    last_number: int | None = None
    last_shape: tuple[int, int] | None = None  # of the grid above, if only empty lines are between
    ruled: bool = False
    setter_is_under_a_grid: bool = False
    puzzles: int = 0
    count: tuple[int, HitoriError] | None = None  # the number atop the file, and its fault if it is a size after all

    def add_row(self, row: InputLine) -> Iterator[ReadGrid]:
        self.ruled = self.setter_is_under_a_grid = False
        if row.kind == "run" and self._stated_size()[1:] == (1,):
            row = row._replace(kind="row", cells=("".join(row.cells),))
        if len(self.rows) == 1 and self._heads(self.rows[0], row):
            self._add_heading(self.rows.pop())
        elif self.headings and len(self.rows) > 1 and _numbers(row) and len(row.filled) != len(self.rows[0].filled):
            yield from self.end_block()
        self.rows.append(row)
        check_side(len(row.filled), "columns", row.line.place, "write a row a line")
        check_side(len(self.rows), "rows", row.line.place, "an empty line sets one grid apart from the next")

    def is_table_rule(self, entry: InputLine) -> bool:
        """A rule between the rows of a table drawn with bars. Two rules in a row are between two tables."""
        in_table = bool(self.rows) and "|" in self.rows[-1].line.text and not self.ruled
        self.ruled = in_table and entry.kind == "label" and bool(_RULE.fullmatch(entry.line.text))
        return self.ruled

    def add_other(self, entry: InputLine) -> Iterator[ReadGrid]:
        under_grid = len(self.rows) > 1
        if self.rows and entry.kind == "label":
            check_is_no_row(entry, self.rows, self.rows[-1])
        yield from self.end_block()
        self.above = entry if entry.kind == "label" else None
        if entry.kind == "size":
            self._add_heading(entry)
        elif entry.kind == "label":
            self._add_label(entry, under_grid)
        elif self.setter_is_under_a_grid:
            self.check_nothing_is_left()

    def end_block(self) -> Iterator[ReadGrid]:
        rows, self.rows = self.rows, []
        if len(rows) == 1 and _numbers(rows[0]) and 1 not in self._stated_size():
            self._add_heading(rows[0])
        elif rows:
            rows = without_headings(rows, self.above)
            if self.above and not rows[0].in_list:
                check_is_no_row(self.above, rows, rows[0])
            grid = read_block(rows)
            if not self._size_is_stated(grid, rows[0]):
                check_one_reading(grid, rows[0].line.place)
                self._check_is_no_remainder(grid, rows[0].line.place)
            shape = None if self.headings else (len(grid), len(grid[0]))
            self.headings = []
            yield self.labelled(ReadGrid(grid, rows[0].line.place))
            self.last_shape = shape

    def labelled(self, read: ReadGrid) -> ReadGrid:
        for heading in self.headings:
            if heading.kind == "row":
                self.check_nothing_is_left()
            self.label = self.label or _as_label(heading)
        if self.label and not read.label:
            read = read._replace(label=self.label.text, label_place=self.label.place)
        if self.setter and not read.setter:
            read = read._replace(setter=self.setter.text, setter_place=self.setter.place)
        self.headings, self.label_lines, self.setter_is_under_a_grid = [], 0, False
        self.label = self.setter = self.above = self.last_shape = None
        self.puzzles += 1
        return read

    def check_nothing_is_left(self) -> None:
        if self.headings:
            hint = f"a grid has at least two rows, with no empty line between them; {MARK_A_TITLE}"
            raise refusal(
                f"{quoted(label_text(self.headings[0]))} has no grid below it", self.headings[0].line.place, hint
            )
        if self.setter:
            raise refusal("this setter has no puzzle below", self.setter.place, "name a setter above the puzzle")

    def check_count(self) -> None:
        if self.count and self.count[0] != self.puzzles:
            (fault,) = self.count[1].problems
            message = f"{fault.message}; nor is it the number of puzzles, which is {self.puzzles:,}"
            raise refusal(message, fault.place, fault.hint)

    def _check_is_no_remainder(self, grid: Grid, place: str) -> None:
        rows, cols = len(grid), len(grid[0])
        if self.last_shape == (cols - rows, cols) and 2 * rows != cols and not self.label:
            message = f"these {rows} rows and the {cols - rows} above could be one square grid or two oblong ones"
            raise refusal(message, place, "delete the empty line between them, or put a label there")

    def _add_label(self, entry: InputLine, under_grid: bool) -> None:
        self.label_lines += 1
        if self.label_lines > MOST_LABEL_LINES:
            raise refusal(f"is over the limit of {MOST_LABEL_LINES:,} lines of text with no puzzle", entry.line.place)
        check_is_no_grid(entry)
        text = label_text(entry)
        if setter := _SETTER.fullmatch(text):
            self.setter, self.setter_is_under_a_grid = entry.line._replace(text=setter[1]), under_grid
        elif (LOST in text or any(map(str.isalnum, text))) and not text.startswith("sep="):
            self.label = _as_label(entry)

    def _add_heading(self, entry: InputLine) -> None:
        if len(self.headings) == 2 or any(heading.kind == "row" for heading in self.headings):
            self.check_nothing_is_left()
        self.headings.append(entry)
        self.above = None

    def _stated_size(self) -> tuple[int, ...]:
        """Rows and columns, if the line above gives both."""
        size = _numbers(self.headings[-1]) if self.headings else ()
        return size if len(size) == 2 else ()

    def _heads(self, first: InputLine, second: InputLine) -> bool:
        """Whether the first line is a size or a puzzle's number, and not a row like the second."""
        if not _numbers(first) or 1 in self._stated_size():
            return False
        own, width = len(first.filled), len(second.filled)
        if first.kind == "run" and own > 2:
            return width > own + 1 or (second.kind == "row" and (width != own or "0" in first.cells))
        return first.kind != second.kind or own != width

    def _size_is_stated(self, grid: Grid, top: InputLine) -> bool:
        """Checks the grid against its size line. A lone number that cannot be a size is a label or a count."""
        stated = False
        rows, cols = len(grid), len(grid[0])
        for heading in self.headings:
            size = _numbers(heading)
            in_sequence = len(size) == 1 and size[0] - 1 == self.last_number
            if not in_sequence and (rows, cols) in (size, size * 2, size[::-1] if heading.kind == "size" else size):
                stated = True
            elif len(size) == 1 and (in_sequence or heading is not self.headings[-1] or _is_no_size(heading, cols)):
                self.last_number, self.label = size[0], self.label or _as_label(heading)
            else:
                found = f"{counted(rows, 'row')} of {cols}"
                message = f"the size line says {quoted(label_text(heading))}, and the grid below has {found}"
                fault = refusal(message, heading.line.place, f"a size line gives rows, then columns; {MARK_A_TITLE}")
                touches = heading.line.below(1).number == top.line.number
                if self.puzzles or touches or len(size) > 1 or size[0] in (rows, cols):
                    raise fault
                self.count = size[0], fault
        return stated


def _as_label(entry: InputLine) -> SourceLine:
    return entry.line._replace(text=label_text(entry))


def _numbers(entry: InputLine) -> tuple[int, ...]:
    """The one or two numbers of a line that could be a heading."""
    words = ("".join(entry.cells),) if entry.kind == "run" else entry.filled
    fits = len(words) <= 2 and all(re.fullmatch("[0-9]{1,4}", word) for word in words)
    return tuple(map(int, words)) if fits else ()


def _is_no_size(heading: InputLine, cols: int) -> bool:
    (number,) = _numbers(heading)
    return heading.cells[0] == "0" or (number != cols and not MIN_SIDE <= number <= MAX_SIDE)
