"""Puzzles in JSON: a record with a `grid`, a bare grid, a list of either, or a manifest. On one line or many."""

import json
import re
from collections.abc import Iterator
from typing import Any

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import (
    LARGEST_NUMBER,
    LONGEST_JSON,
    MOST_JSON_LINES,
    ReadGrid,
    cell_number,
    check_side,
    ragged,
    usual_width,
)
from hitoribook.generator.formats.lines import Line, Lines
from hitoribook.generator.model import Grid

_START = re.compile(r"""\s*(\{\s*(["'}]|\w+\s*:|$)|\[\s*([\[{]|$))""")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_SHAPE = 'write a record a line, as in {"grid": [[1, 2], [2, 2]]}'


def starts_json(text: str) -> bool:
    return bool(_START.match(text))


def read_json(first: Line, lines: Lines) -> Iterator[ReadGrid]:
    value = take_json(first, lines)
    if isinstance(value, dict) and "grid" not in value and isinstance(value.get("puzzles"), list):
        value = value["puzzles"]
    if isinstance(value, list) and value and _is_entry(value[0]):
        for number, entry in enumerate(value, 1):
            yield _entry(entry, f"{first.place}, entry {number}")
    else:
        yield _entry(value, first.place)


def take_json(first: Line, lines: Lines) -> Any:
    """The value that starts on the first line, taking as many more lines as it fills."""
    parts, size, depth = [first.text], len(first.text), _depth(first.text)
    while depth > 0 and size <= LONGEST_JSON and (line := lines.peek()):
        if len(parts) == 1 and first.text.startswith("{") and line.text.startswith("{"):
            break  # a record that was cut short, with the next one below it
        if len(parts) == MOST_JSON_LINES:
            raise refusal(f"the JSON value is over the limit of {MOST_JSON_LINES:,} lines", first.place, _SHAPE)
        parts.append(next(lines).text)
        size, depth = size + len(line.text) + 1, depth + _depth(line.text)
    if size > LONGEST_JSON:
        raise refusal(f"the JSON value is over the limit of {LONGEST_JSON:,} characters", first.place, _SHAPE)

    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if sum(key == "grid" for key, _ in pairs) > 1:
            raise refusal('the record has "grid" twice', first.place, _SHAPE)
        return dict(pairs)

    try:
        return json.loads("\n".join(parts).rstrip().removesuffix(","), object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        place = first._replace(number=first.number and first.number + error.lineno - 1).place
        cause = f"{error.msg.removesuffix(' at')} at character {error.colno}"
        raise refusal(f"is not valid JSON: {cause}", place, _SHAPE) from None
    except RecursionError:
        raise refusal("the JSON is nested too deeply to be a grid", first.place, _SHAPE) from None
    except ValueError:
        raise refusal(f"a number is over the limit of {LARGEST_NUMBER:,}", first.place) from None


def first_text(entry: dict[str, Any], *keys: str) -> str | None:
    texts = (" ".join(str(entry[key]).split()) for key in keys if type(entry.get(key)) in (str, int))
    return next(filter(None, texts), None)


def _depth(text: str) -> int:
    bare = _STRING.sub("", text)
    return bare.count("[") + bare.count("{") - bare.count("]") - bare.count("}")


def _is_entry(value: object) -> bool:
    return isinstance(value, dict) or (isinstance(value, list) and bool(value) and isinstance(value[0], list))


def _entry(value: Any, place: str) -> ReadGrid:
    entry = value if isinstance(value, dict) else {"grid": value}
    if "grid" not in entry:
        raise refusal('the record has no "grid"', place, _SHAPE)
    label = first_text(entry, "label", "title", "name", "id", "number")
    return ReadGrid(_grid(entry["grid"], place), place, label, first_text(entry, "setter", "author"))


def _grid(rows: Any, place: str) -> Grid:
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise refusal('"grid" must be a list of rows, each a list of numbers', place, _SHAPE)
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
