"""`hitoribook kit`"""

import typer

from hitoribook.book.cli.build import DEFAULT_SPEC, Jobs, Out, Spec, open_book, print_result
from hitoribook.book.progress import Console


def register(app: typer.Typer) -> None:
    app.command()(kit)


def kit(spec: Spec = DEFAULT_SPEC, out: Out = None, jobs: Jobs = None) -> None:
    """Build a book, and write shop pictures, sample pages and a listing into kit/."""
    book = open_book(spec, out)
    from hitoribook.book.pipeline import build_book

    print_result(build_book(book, jobs, Console(), kit=True))
