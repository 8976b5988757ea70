"""The puzzles that a kept file prints. docs/kept-puzzles.md specifies the file."""

from collections.abc import Iterator
from typing import Any

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.brackets import take_bracketed
from hitoribook.generator.formats.grids import ReadGrid
from hitoribook.generator.formats.json_grids import read_record
from hitoribook.generator.formats.json_values import load_json
from hitoribook.generator.formats.lines import Lines

_KIND = "hitoribook kept puzzles"
_BRING_IT_BACK = "bring it back from version control or a backup"


def starts_kept_file(value: object) -> bool:
    return isinstance(value, dict) and (value.get("kind") == _KIND or value.keys() >= {"format", "batches", "check"})


def read_kept_file(header: dict[str, Any], place: str, lines: Lines) -> Iterator[ReadGrid]:
    """In print order, without the spare puzzles and those set aside."""
    if (version := _whole(header, "format", place)) not in (1, 2, 3):
        message = f"these puzzles are kept in format {version}; this hitoribook reads 1 to 3"
        raise refusal(message, place, "upgrade it")
    chapter = header.get("chapter")
    count = None if isinstance(chapter, dict) and chapter.get("count") is None else _whole(chapter, "count", place)
    printed = []
    for batch in range(_whole(header, "batches", place)):
        heading, place = _next(lines, place)
        for _ in range(_whole(heading, "puzzles", place)):
            puzzle, place = _next(lines, place)
            order, slot = _whole(puzzle, "order", place), _whole(puzzle, "slot", place)
            if batch == 0 and "aside" not in puzzle and (count is None or slot < count):
                printed.append((order, slot, read_record(puzzle, place)))
    yield from (read for *_, read in sorted(printed, key=lambda entry: entry[:2]))


def _next(lines: Lines, place: str) -> tuple[Any, str]:
    if not (line := next((line for line in lines if line.text.strip()), None)):
        raise refusal("the kept file ends too soon", place, _BRING_IT_BACK)
    return load_json(take_bracketed(line, lines)), line.place


def _whole(record: object, key: str, place: str) -> int:
    value = record.get(key) if isinstance(record, dict) else None
    if type(value) is not int or value < 0:
        raise refusal(f'the kept file is damaged: a whole number for "{key}" belongs here', place, _BRING_IT_BACK)
    return value
