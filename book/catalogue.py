"""A publisher's whole list: finding the books below a folder, and the state of each, without building any."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import permutations
from pathlib import Path
from typing import Any, Literal, NamedTuple

from hitoribook.book.files import is_yaml
from hitoribook.book.kept.safeguards import check_book
from hitoribook.book.kept.series import Shelves
from hitoribook.book.model import EARLIER, KEPT, PUBLISHED, Book
from hitoribook.book.output.folder import check_folder, folder_of
from hitoribook.book.output.inputs import inputs_of
from hitoribook.book.progress import Reporter
from hitoribook.book.records.last_build import COVER, INTERIOR, built_files, last_manifest
from hitoribook.book.records.numbering import ids_in, puzzles_named
from hitoribook.book.records.stored import printings_in
from hitoribook.book.spec import limits, load_book
from hitoribook.book.spec.document import read_document
from hitoribook.book.spec.mistakes import Mistakes, UnusableValueError
from hitoribook.book.spec.values import locate
from hitoribook.generator.errors import HitoriError, refusal

State = Literal["not built", "stale", "current"]

_BOOK_SETTING = re.compile(rb"(?m)^\W*(chapters|puzzles_from|extends)\W*:")
_OURS = (KEPT, PUBLISHED, EARLIER)


def find_specs(folder: Path) -> list[Path]:
    """The books below it, without other YAML and without shared settings that are only extended."""
    stated = {path: _stated_in(path) for path in _yaml_files(folder)}
    links = [(name, target) for path, values in stated.items() for name, target in _links(path, values)]
    extended = {os.path.realpath(target) for name, target in links if name == "extends"}
    extended -= {os.path.realpath(target) for name, target in links if name != "extends"}
    specs = []
    for path, values in stated.items():
        is_in_use = any(map(Path.is_dir, [*map(path.with_suffix, _OURS), path.parent / "output" / path.stem]))
        is_shared = os.path.realpath(path) in extended and not _stands_alone(path, values)
        if (is_in_use and values) or (not is_shared and _describes_a_book(path, values)):
            specs.append(path)
    if not specs:
        raise refusal("holds no book's spec", str(folder), "`hitoribook init` writes one to start from")
    return specs


def _yaml_files(top: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(top):
        if "pyvenv.cfg" in names:  # it holds our own samples
            subfolders.clear()
        subfolders[:] = sorted(name for name in subfolders if name[0] != "." and not name.endswith(_OURS))
        names = [name for name in names if is_yaml(name) and name[0] != "."]
        yield from (Path(folder, name) for name in sorted(names, key=_in_counting_order))


def _in_counting_order(name: str) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(9), name)


def _stated_in(path: Path) -> dict[str, Any]:
    """A file that cannot be read but looks like a spec counts as one, so that its mistake is told."""
    try:
        return dict(read_document(path, Mistakes()).values)
    except HitoriError:
        with suppress(OSError), path.open("rb") as stream:
            if _BOOK_SETTING.search(stream.read(limits.MOST_BYTES)) or path.with_suffix(KEPT).is_dir():
                return {"title": None, "chapters": None}
        return {}


def _links(path: Path, values: dict[str, Any]) -> Iterator[tuple[str, Path]]:
    for name in ("extends", "puzzles_from", "avoid"):
        entries = values.get(name)
        for entry in entries if isinstance(entries, list) else [entries]:
            typed = entry.get("spec") if isinstance(entry, dict) else entry
            if isinstance(typed, str):
                with suppress(UnusableValueError):
                    yield name, locate(typed, path.parent, "file")


def _stands_alone(path: Path, values: dict[str, Any]) -> bool:
    """Of a file that another extends, and that has never been built."""
    return path.stem == "book" or bool(values.get("volume") or values.get("isbn"))


def _describes_a_book(path: Path, values: dict[str, Any], depth: int = 1) -> bool:
    """A theme has `extends` too, but none of the other settings."""
    if "puzzles_from" in values or get_close_matches("chapters", list(values), cutoff=0.9):
        return True
    if "extends" not in values or depth > limits.MOST_LINKED_SPECS:
        return False
    base = dict(_links(path, values)).get("extends")
    return _describes_a_book(base, _stated_in(base), depth + 1) if base else is_yaml(str(values["extends"]))


class Trouble(NamedTuple):
    kind: Literal["mistake", "stopped", "shared-isbn", "shared-puzzles"]
    message: str


class _Printed(NamedTuple):
    spec: str
    number: int
    home: str  # the kept folder or source file that it comes from


@dataclass
class Status:
    spec: str  # its path from the folder
    state: State
    printings: int
    problems: list[Trouble] = field(default_factory=list)
    differs_from_printing: bool = False


def statuses(folder: Path) -> list[Status]:
    shelves, found = Shelves(writes=False), {}
    isbns: dict[str, list[str]] = defaultdict(list)
    puzzles: dict[str, list[_Printed]] = defaultdict(list)  # by fingerprint
    for spec in find_specs(folder):
        name = spec.relative_to(folder).as_posix()
        was_built = (spec.parent / "output" / spec.stem / INTERIOR).is_file()
        printings = printings_in(spec.with_suffix(PUBLISHED))
        found[name] = status = Status(name, "stale" if was_built else "not built", len(printings))
        with _noted(status, "mistake"):
            book = load_book(spec).at_home()
            if book.isbn:
                isbns[book.isbn].append(name)
            status.state = _state(book, shelves)
            status.differs_from_printing = status.state == "current" and _differs(book, printings)
            for number, (_, one) in enumerate(shelves.origins(book), 1):
                if one.slot:
                    home = os.path.realpath(one.chapter.source or one.owner.kept_folder)
                    puzzles[one.puzzle.fingerprint].append(_Printed(name, number, home))
            with _noted(status, "stopped"):
                check_book(book, shelves, None, Reporter())
                check_folder(book)
    for isbn, names in isbns.items():
        for name in names:
            if others := [other for other in names if other != name]:
                found[name].problems.append(Trouble("shared-isbn", f"has the ISBN {isbn}, as has {', '.join(others)}"))
    for (name, other), numbers in _shared(puzzles).items():
        cure = "if they are one book, use `puzzles_from`; if not, list one under the other's `avoid`, and build it"
        message = f"shares {puzzles_named(sorted(numbers))} with {other}\n  hint: {cure}"
        found[name].problems.append(Trouble("shared-puzzles", message))
    return list(found.values())


@contextmanager
def _noted(status: Status, kind: Literal["mistake", "stopped"]) -> Iterator[None]:
    try:
        yield
    except (HitoriError, OSError) as error:
        status.problems.append(Trouble(kind, str(error)))


def _state(book: Book, shelves: Shelves) -> State:
    folder, numbering = folder_of(book), shelves.numbering(book)
    manifest = last_manifest(book, ids_in(numbering))
    if not (manifest and manifest.folder == book.out):
        return "not built"
    names = built_files(has_cover=manifest.spine_in is not None)
    return "current" if folder.inputs == inputs_of(book, numbering) and all(map(folder.is_ours, names)) else "stale"


def _differs(book: Book, printings: list[Path]) -> bool:
    with suppress(OSError, IndexError):
        return any((book.out / name).read_bytes() != (printings[-1] / name).read_bytes() for name in (INTERIOR, COVER))
    return False


def _shared(puzzles: dict[str, list[_Printed]]) -> dict[tuple[str, str], set[int]]:
    """For each two books, the first one's numbers of the puzzles that both have from different homes."""
    shared = defaultdict(set)
    for copies in puzzles.values():
        for one, other in permutations(copies, 2):
            if one.home != other.home and one.spec != other.spec:
                shared[one.spec, other.spec].add(one.number)
    return shared
