"""The puzzles that a kept file prints. docs/file-formats.md specifies the file."""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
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
            yield order, slot, read_record(puzzle, place)


def _next(lines: Lines, place: str) -> tuple[Any, str]:
    if not (line := next((line for line in lines if line.text.strip()), None)):
        raise refusal("the kept file ends too soon", place, _BRING_IT_BACK)
    return load_json(take_bracketed(line, lines)), line.place


def _whole(record: object, key: str, place: str) -> int:
    value = record.get(key) if isinstance(record, dict) else None
    if type(value) is not int or value < 0:
        raise refusal(f'the kept file is damaged: a whole number for "{key}" belongs here', place, _BRING_IT_BACK)
    return value
