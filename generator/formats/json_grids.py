"""Puzzles in a JSON value: a record, a bare grid, a list of either, or a manifest."""

import json
from collections.abc import Iterator
from typing import Any

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import (
    LARGEST_NUMBER,
    SHAPE,
    ReadGrid,
    cell_number,
    check_side,
    ragged,
    usual_width,
)
from hitoribook.generator.formats.json_values import first_text
from hitoribook.generator.formats.links import read_links
from hitoribook.generator.model import Grid

Record = dict[str, Any]

_GRID_KEYS = ("grid", "problem", "puzzle", "board")


def read_json(value: Any, place: str) -> Iterator[ReadGrid]:
    if isinstance(value, dict) and "grid" not in value and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    if isinstance(value, list) and value and _is_entry(value[0]):
        for number, entry in enumerate(value, 1):
            yield read_record(entry, f"{place}, entry {number}")
    else:
        yield read_record(value, place)


def read_record(value: Any, place: str) -> ReadGrid:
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
