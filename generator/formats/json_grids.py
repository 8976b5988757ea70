"""Puzzles in JSON: a record, a bare grid, a list of either, a manifest, or a kept file (see docs/file-formats.md)."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any

from hitoribook.generator.errors import HitoriError, refusal
from hitoribook.generator.formats.brackets import first_text, is_bare_list, load_json, read_lists, take_bracketed
from hitoribook.generator.formats.grids import (
    LARGEST_NUMBER,
    SHAPE,
    ReadGrid,
    cell_number,
    check_side,
    ragged,
    usual_width,
)
from hitoribook.generator.formats.lines import Lines, SourceLine
from hitoribook.generator.formats.links import read_links
from hitoribook.generator.formats.rows import InputLine
from hitoribook.generator.model import Grid

Record = dict[str, Any]

JSON_START = re.compile(r"""\s*(\{\s*(["'}]|\w+\s*:|$)|\[\s*([\[{]|$))""")
_GRID_KEYS = ("grid", "problem", "puzzle", "board")
_KEPT_KIND = "hitoribook kept puzzles"
_BRING_IT_BACK = "bring it back from version control or a backup"


def read_json(whole: SourceLine, lines: Lines) -> Iterator[InputLine | ReadGrid]:
    """What starts like JSON may also be a list in a program's source. A kept file goes on in the `lines` below."""
    try:
        value = load_json(whole)
    except HitoriError:
        if not is_bare_list(whole.text):
            raise
        return read_lists(whole)
    if isinstance(value, dict) and (value.get("kind") == _KEPT_KIND or value.keys() >= {"format", "batches", "check"}):
        return _read_kept_file(value, whole.place, lines)
    return _read_records(value, whole.place)


def _read_records(value: Any, place: str) -> Iterator[ReadGrid]:
    if isinstance(value, dict) and "grid" not in value and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    if isinstance(value, list) and value and _is_entry(value[0]):
        for number, entry in enumerate(value, 1):
            yield _read_record(entry, f"{place}, entry {number}")
    else:
        yield _read_record(value, place)


def _read_record(value: Any, place: str) -> ReadGrid:
    record = value if isinstance(value, dict) else {"grid": value}
    grid, holder = (_grid(record, "grid", place), record) if "grid" in record else _only_puzzle(record, place)
    about = record | holder
    label = first_text(about, "label", "title", "name", "id", "number")
    return ReadGrid(grid, place, label, first_text(about, "setter", "author"))


def _only_puzzle(record: Record, place: str) -> tuple[Grid, Record]:
    """The grid that other programs keep under another key, one record further in, or as a link. With its record."""
    holders = [record, *(value for value in record.values() if isinstance(value, dict))]
    found = {
        _grid(holder, key, place): holder
        for holder in holders
        for key in _GRID_KEYS
        if isinstance(holder.get(key), list)
    } or {
        read.grid: holder
        for holder in holders
        for text in holder.values()
        if isinstance(text, str)
        for read in read_links(text, place)
    }
    if not found:
        raise refusal('the record has no "grid", and no link to one', place, SHAPE)
    if len(found) > 1:
        raise refusal(f"the record holds {len(found)} different grids", place, SHAPE)
    return found.popitem()


def _is_entry(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and bool(value) and isinstance(value[0], list))


def _grid(record: Record, key: str, place: str) -> Grid:
    rows = record[key]
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise refusal(f'"{key}" must be a list of rows, each a list of numbers', place, SHAPE)
    check_side(len(rows), "rows", place)
    check_side(width := usual_width(rows), "columns", place)
    for r, row in enumerate(rows, 1):
        if len(row) != width:
            raise ragged(f"row {r}", len(row), width, place)
        for c, cell in enumerate(row, 1):
            if type(cell) is not int or not 0 < cell <= LARGEST_NUMBER:
                row[c - 1] = cell_number(_as_typed(cell), f"row {r}, column {c}", place)
    return tuple(map(tuple, rows))


def _as_typed(cell: object) -> str:
    if isinstance(cell, list | dict):
        return "[…]" if isinstance(cell, list) else "{…}"
    return "" if cell is None else cell.strip() if isinstance(cell, str) else json.dumps(cell)


def _read_kept_file(header: Record, place: str, lines: Lines) -> Iterator[ReadGrid]:
    """In print order, without the spare puzzles and those set aside."""
    if (version := _whole(header, "format", place)) not in (1, 2, 3):
        message = f"these puzzles are kept in format {version}; this hitoribook reads 1 to 3"
        raise refusal(message, place, "upgrade it")
    chapter = header.get("chapter")
    count = None if isinstance(chapter, dict) and chapter.get("count") is None else _whole(chapter, "count", place)
    batches = [list(_in_use(lines, place)) for _ in range(_whole(header, "batches", place))]
    pattern = chapter.get("places", [0]) if isinstance(chapter, dict) else None
    if not (isinstance(pattern, list) and pattern and all(at in range(len(batches)) for at in pattern)):
        raise refusal('the kept file is damaged: "places" must name its batches', place, _BRING_IT_BACK)
    total = sum(map(len, batches)) * len(pattern)
    places = list(islice(cycle(map(int, pattern)), total if count is None else min(count, total)))
    queues = {
        at: iter(sorted((one for one in batches[at] if one[1] < share), key=lambda one: one[:2]))
        for at, share in Counter(places).items()
    }
    yield from (entry[2] for at in places if (entry := next(queues[at], None)))


def _in_use(lines: Lines, place: str) -> Iterator[tuple[int, int, ReadGrid]]:
    """The next batch's puzzles, with their order and slot."""
    heading, place = _next(lines, place)
    for _ in range(_whole(heading, "puzzles", place)):
        puzzle, place = _next(lines, place)
        order, slot = _whole(puzzle, "order", place), _whole(puzzle, "slot", place)
        if "aside" not in puzzle:
            yield order, slot, _read_record(puzzle, place)


def _next(lines: Lines, place: str) -> tuple[Any, str]:
    if not (line := next((line for line in lines if line.text.strip()), None)):
        raise refusal("the kept file ends too soon", place, _BRING_IT_BACK)
    return load_json(take_bracketed(line, lines)), line.place


def _whole(record: object, key: str, place: str) -> int:
    value = record.get(key) if isinstance(record, dict) else None
    if type(value) is not int or value < 0:
        raise refusal(f'the kept file is damaged: a whole number for "{key}" belongs here', place, _BRING_IT_BACK)
    return value
