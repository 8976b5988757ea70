"""The kept file, as docs/file-formats.md specifies it. Whatever changes, formats 1 to 3 must stay readable."""

import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hitoribook.book.files import shown
from hitoribook.book.kept.model import Batch, KeptFile, KeptPuzzle, TitleAndCount
from hitoribook.generator.errors import HitoriError, Problem, noted_in, refusal
from hitoribook.generator.formats.decoding import decode
from hitoribook.generator.levels import DIFFICULTIES
from hitoribook.generator.model import DRILL_STARS, MOTIFS, Bounds, Request

NEWEST_FORMAT = 3  # 2 added Expert and `stars`, and 3 `motif`, `featuring` and mixed chapters
KIND, SUFFIX = "hitoribook kept puzzles", ".jsonl"

_Record = dict[str, Any]

_REQUEST = ("difficulty", "rows", "cols", "symbols", "passes", "trials", "stars", "motif", "featuring")
_compact = json.JSONEncoder(separators=(",", ":")).encode
_TO_MARKS = bytes.maketrans(b"\0\1", b".#")
_FROM_MARKS = bytes.maketrans(b".#", b"\0\1")


def read_folder(folder: Path) -> dict[str, KeptFile]:
    """Every file, also those of chapters that the spec no longer has: they may come back under any id."""
    files = {}
    problems: list[Problem] = []
    try:
        for path in sorted(folder.iterdir()) if folder.exists() else ():
            if path.suffix == SUFFIX and not path.name.startswith("."):
                with noted_in(problems):
                    files[path.stem] = parse(path.read_bytes(), shown(path))
    except OSError as error:
        problems.append(Problem(f"the kept puzzles cannot be read: {error.strerror}", shown(Path(error.filename))))
    if problems:
        raise HitoriError(*problems)
    return files


def dump(file: KeptFile) -> bytes:
    lines = map(_compact, _records(file))
    return "".join([f'{line[:-1]},"check":"{_check(line)}"}}\n' for line in lines]).encode("ascii")


def parse(data: bytes, name: str) -> KeptFile:
    try:
        # Git, editors and PowerShell change line ends and encodings, which harms no puzzle.
        reader = _Reader(decode(data, name), name)
    except HitoriError as error:
        raise damaged("this is not a text file", name) from error
    try:
        return reader.file()
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise damaged("this line does not hold what it should", reader.place) from error


def damaged(cause: str, place: str) -> HitoriError:
    return refusal(
        f"the kept puzzles are damaged: {cause}",
        place,
        "the file is untouched. Bring it back from version control or a backup, "
        "or move it out of the folder and build with --same-book to have its chapter made anew",
    )


def _records(file: KeptFile) -> Iterator[_Record]:
    label: _Record = {"title": file.label.title, "count": file.label.count}
    in_use = list(dict.fromkeys(file.requests))
    label |= {"places": list(map(in_use.index, file.mix))} if file.mix else {}
    yield {"format": NEWEST_FORMAT, "kind": KIND, "batches": len(file.batches), "chapter": label}
    for position, batch in enumerate(file.batches):
        yield {
            "batch": _standing(position, len(in_use)),
            **{name: getattr(batch.request, name) for name in _REQUEST},
            "seed": batch.seed,
            "book_seed": batch.book_seed,
            "puzzles": sum(map(len, batch.slots)),
        }
        for index, slot in enumerate(batch.slots):
            for depth, kept in enumerate(slot):
                yield {
                    "id": kept.id,
                    "slot": index,
                    **({"aside": depth} if depth else {}),
                    "order": kept.order,
                    "grid": kept.grid,
                    "shading": "/".join([bytes(row).translate(_TO_MARKS).decode() for row in kept.solution]),
                }


def _standing(position: int, in_use: int) -> str:
    return "in use" if position < in_use else f"aside {position - in_use + 1}"


def _check(line: str) -> str:
    return f"{zlib.crc32(line.encode()):08x}"


class _Reader:
    def __init__(self, text: str, name: str) -> None:
        self.name = name
        self.line = 1
        self._lines = ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())

    @property
    def place(self) -> str:
        return f"{self.name}:{self.line}"

    def file(self) -> KeptFile:
        header = self._next_unchecked()
        version = header.get("format")
        if type(version) is int and version > NEWEST_FORMAT:
            newer = f"format {version}, newer than this hitoribook reads (format {NEWEST_FORMAT})"
            hint = "the file is untouched. Upgrade hitoribook to build this book"
            raise refusal(f"these puzzles are kept in {newer}", self.name, hint)
        self._expect(header.get("kind") == KIND and version in (1, 2, 3), "this is not the first line of a kept file")
        label = _label(self._checked(header)["chapter"])
        places = [_whole(place, least=0) for place in header["chapter"].get("places", ())]
        in_use = max(places, default=0) + 1
        standings = (_standing(position, in_use) for position in range(_whole(header["batches"], least=in_use)))
        batches = tuple(self._batch(standing, version) for standing in standings)
        for self.line, _ in self._lines:  # noqa: B020
            raise damaged("the file should have ended before this line", self.place)
        return KeptFile(batches, label, tuple(batches[place].request for place in places))

    def _batch(self, standing: str, version: object) -> Batch:
        head = self._checked(self._next_unchecked())
        self._expect(head.get("batch") == standing, "a line has been added, moved or removed here")
        self._expect(head["difficulty"] in DIFFICULTIES, "the difficulty is unknown")
        sizes = _whole(head["rows"], least=1), _whole(head["cols"], least=1), _whole(head["symbols"], least=1)
        stars = None if version == 1 or head["stars"] is None else _whole(head["stars"], least=1)
        motif, featuring = (head["motif"], head["featuring"]) if version == 3 else (None, None)
        self._expect(motif in (None, *MOTIFS) and featuring in (None, *DRILL_STARS), "the motif or drill is unknown")
        spans = _span(head["passes"]), _span(head["trials"])
        request = Request(*sizes, head["difficulty"], *spans, stars, motif, featuring)
        seeds = _whole(head["seed"]), _whole(head["book_seed"])
        slots: list[list[KeptPuzzle]] = []
        for _ in range(_whole(head["puzzles"], least=1)):
            record = self._checked(self._next_unchecked())
            if "aside" not in record:
                slots.append([])
            in_turn = bool(slots) and (record.get("slot"), record.get("aside", 0)) == (len(slots) - 1, len(slots[-1]))
            self._expect(in_turn, "a line has been added, moved or removed here")
            slots[-1].append(self._puzzle(record, request))
        return Batch(request, *seeds, tuple(map(tuple, slots)))

    def _puzzle(self, record: _Record, request: Request) -> KeptPuzzle:
        grid = tuple(map(tuple, record["grid"]))
        solution = tuple([tuple(row.encode().translate(_FROM_MARKS)) for row in record["shading"].split("/")])
        fits = all(len(rows) == request.rows and set(map(len, rows)) == {request.cols} for rows in (grid, solution))
        self._expect(fits, f"the puzzle is not {request.rows}x{request.cols}")
        in_range = all(type(number) is int and 1 <= number <= request.symbols for number in set().union(*grid))
        self._expect(in_range, f"the puzzle's numbers do not run from 1 to {request.symbols}")
        self._expect(set().union(*solution) <= {0, 1}, "the shading holds marks other than . and #")
        return KeptPuzzle(grid, solution, _whole(record["order"]), self.line)

    def _next_unchecked(self) -> _Record:
        self.line, text = next(self._lines, (self.line, ""))
        self._expect(bool(text), "the file ends too soon")
        self._expect(not text.startswith(("<<<<<<<", "=======")), "it holds an unresolved merge")
        try:
            record = json.loads(text)
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise damaged("this line cannot be read", self.place)
        return record

    def _checked(self, record: _Record) -> _Record:
        check = record.pop("check", None)
        self._expect(check == _check(_compact(record)), "this line has changed since it was written")
        return record

    def _expect(self, holds: bool, otherwise: str) -> None:
        if not holds:
            raise damaged(otherwise, self.place)


def _whole(value: object, least: int | None = None) -> int:
    if type(value) is not int or (least is not None and value < least):
        raise ValueError(value)
    return value


def _label(value: _Record) -> TitleAndCount:
    title, count = value["title"], value["count"]
    if not isinstance(title, str | None):
        raise ValueError(title)
    return TitleAndCount(title, None if count is None else _whole(count))


def _span(value: list[object] | None) -> Bounds | None:
    if value is None:
        return None
    low, high = value
    return _whole(low), _whole(high)
