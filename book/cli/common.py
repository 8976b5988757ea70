"""What the commands share: their options, exit codes, and working through a list of books."""

import gc
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hitoribook.generator.errors import FaultyPuzzleError, HitoriError, refusal
from hitoribook.generator.messages import counted

if TYPE_CHECKING:
    from hitoribook.book.model import Book

FAULTS_FOUND = 1  # the input was read, and something in it is not fit to print
UNUSABLE = 2

DEFAULT_SPEC = Path("book.yaml")
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, help="How many cores make puzzles. Default: all.")]


def collect_seldom() -> None:
    """Nearly all that a book allocates is freed at once or lives to the end, so frequent searches find no garbage."""
    gc.set_threshold(1_000_000)


def open_book(spec: Path, out: Path | None) -> "Book":
    collect_seldom()
    from hitoribook.book.pipeline import checked_book

    return checked_book(spec).built_into(out)


def exit_code(error: Exception) -> int:
    return FAULTS_FOUND if isinstance(error, FaultyPuzzleError) else UNUSABLE


def is_a_list(paths: Sequence[Path], **for_one_book: object) -> bool:
    """Whether they are several specs or a folder, and so cannot have the options that are for one book."""
    if len(paths) < 2 and not any(path.is_dir() for path in paths):
        return False
    for name, value in for_one_book.items():
        if value:
            raise refusal(f"--{name.replace('_', '-')} is for one book", hint="name a single spec, or leave it out")
    return True


def for_each_book(paths: Sequence[Path], work: Callable[["Book"], int], done: str) -> None:
    """Go on past a book that fails, sum up, and exit with the worst code. `work` returns a book's."""
    from hitoribook.book.catalogue import find_specs

    codes = {}
    for spec in dict.fromkeys(spec for path in paths for spec in (find_specs(path) if path.is_dir() else [path])):
        print(f"== {spec}", file=sys.stderr, flush=True)
        try:
            codes[spec] = work(open_book(spec, None).at_home())
        except (HitoriError, OSError) as error:
            print(error, file=sys.stderr)
            codes[spec] = exit_code(error)
        sys.stdout.flush()
        gc.collect()
    failed = [str(spec) for spec, code in codes.items() if code]
    summary = f"{len(codes) - len(failed)} of {counted(len(codes), 'book')} {done}."
    print(f"\n{summary} Failed: {', '.join(failed)}" if failed else f"\n{summary}", file=sys.stderr)
    raise typer.Exit(max(codes.values()))
