"""`hitoribook regenerate` and `hitoribook restore`"""

from typing import Annotated

import typer

from hitoribook.book.cli.build import DEFAULT_SPEC, Jobs, Out, Spec, open_book, print_result
from hitoribook.book.progress import Console
from hitoribook.generator.errors import refusal

_Chapters = Annotated[
    list[str] | None, typer.Option("--chapter", metavar="ID", help="A whole chapter. May be repeated.")
]
_Numbers = Annotated[
    list[int] | None, typer.Option("--puzzle", metavar="NUMBER", help="One puzzle, as printed. May be repeated.")
]


def register(app: typer.Typer) -> None:
    app.command()(regenerate)
    app.command()(restore)


def regenerate(
    spec: Spec = DEFAULT_SPEC,
    chapters: _Chapters = None,
    numbers: _Numbers = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes the result repeatable.")] = None,
    out: Out = None,
    jobs: Jobs = None,
) -> None:
    """Replace a chapter's puzzles, or one puzzle, and build again."""
    _refuse_both(chapters, numbers)
    if not chapters and not numbers:
        raise refusal("say what to regenerate", hint="add --chapter ID or --puzzle NUMBER")
    book = open_book(spec, out)
    from hitoribook.book.replacing import regenerate_puzzles

    print_result(regenerate_puzzles(book, chapters or (), numbers or (), seed, jobs, Console()), always_compare=True)


def restore(
    spec: Spec = DEFAULT_SPEC, chapters: _Chapters = None, numbers: _Numbers = None, out: Out = None, jobs: Jobs = None
) -> None:
    """Bring back puzzles that regenerate replaced, and build again.

    Each call goes one step further back. Without --chapter or --puzzle it lists what can be brought back.
    """
    _refuse_both(chapters, numbers)
    book = open_book(spec, out)
    from hitoribook.book.replacing import restore_puzzles

    print_result(restore_puzzles(book, chapters or (), numbers or (), jobs, Console()), always_compare=True)


def _refuse_both(chapters: list[str] | None, numbers: list[int] | None) -> None:
    if chapters and numbers:
        raise refusal("--chapter and --puzzle do not go together", hint="run the command once for each")
