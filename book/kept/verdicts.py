"""What the plain checker found in a book's last build, by grid, as an entry of the disposable cache."""

import json
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, get_args, get_type_hints

from hitoribook.book.cache import recall, remember
from hitoribook.generator.model import Breakthrough, Contradiction, Grid, Move, Puzzle

_REASONS = get_args(get_type_hints(Breakthrough)["reason"])
_RECORDS = {record.__name__: record for record in (Breakthrough, Contradiction, Move, *_REASONS)}


def recall_verdicts(spec: Path) -> dict[Grid, Puzzle]:
    try:
        puzzles = [Puzzle(*_revived(values)) for values in json.loads(recall(_key(spec)) or "[]")]
    except (ValueError, TypeError, KeyError):
        return {}
    return {puzzle.grid: puzzle for puzzle in puzzles}


def remember_verdicts(spec: Path, verdicts: Mapping[Grid, Puzzle]) -> None:
    puzzles = [[_plain(getattr(puzzle, field.name)) for field in fields(Puzzle)] for puzzle in verdicts.values()]
    remember(_key(spec), json.dumps(puzzles, separators=(",", ":")).encode())


def _key(spec: Path) -> str:
    return f"verdicts {spec.absolute()}"


def _plain(value: object) -> object:
    if not isinstance(value, tuple):
        return value
    parts = list(map(_plain, value))
    return parts if type(value) is tuple else {type(value).__name__: parts}


def _revived(value: Any) -> Any:
    if isinstance(value, dict):
        [(name, parts)] = value.items()
        return _RECORDS[name](*_revived(parts))
    return tuple([_revived(part) if isinstance(part, (list, dict)) else part for part in value])
