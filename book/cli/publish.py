"""The commands for books in print: `publish`, `changes` and `status`."""

import json
import textwrap
from pathlib import Path
from typing import Annotated

import typer

from hitoribook.book.cli.build import print_result
from hitoribook.book.cli.common import DEFAULT_SPEC, FAULTS_FOUND, Jobs, Out, Spec, collect_seldom, open_book
from hitoribook.book.progress import Console
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import counted, printable


def publish(spec: Spec = DEFAULT_SPEC, out: Out = None, jobs: Jobs = None) -> None:
    """Build and proofread a book, and record it as printed.

    From then on its puzzles keep their numbers and days, until the spec's edition is raised.
    """
    book = open_book(spec, out)
    from hitoribook.book.proof.report import as_lines
    from hitoribook.book.publishing import publish_book

    built, proof, folder = publish_book(book, jobs, Console())
    print_result(built)
    print("", *as_lines(proof), sep="\n")
    if not folder:
        print("No printing was recorded. Mend the errors, and publish again.")
        raise typer.Exit(FAULTS_FOUND)
    print(f"Recorded printing {folder.name} in {folder}. Upload the files that are there, and back that folder up.")


def changes(spec: Spec = DEFAULT_SPEC, jobs: Jobs = None) -> None:
    """Say how a book differs from its last printing. Nothing is written."""
    book = open_book(spec, None)
    from hitoribook.book.publishing import changes_of

    print("\n".join(changes_of(book, jobs, Console())))


def status(
    folder: Annotated[Path, typer.Argument(metavar="[FOLDER]", help="Its subfolders are searched too.")] = Path(),
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON record for each book.")] = False,
) -> None:
    """List the books in a folder: which are stale, published, or at odds. Nothing is built.

    Exits with 1 if a book has a problem.
    """
    if not folder.is_dir():
        raise refusal("is not a folder", str(folder), "name the folder that holds your specs")
    collect_seldom()
    from hitoribook.book.catalogue import statuses

    books = statuses(folder)
    width = max(len(printable(book.spec)) for book in books)
    for book in books:
        if as_json:
            problems = [problem._asdict() for problem in book.problems]
            print(
                json.dumps({"spec": book.spec, "state": book.state, "printings": book.printings, "problems": problems})
            )
            continue
        published = f"published: {counted(book.printings, 'printing')}" if book.printings else ""
        changed = ", and changed since" if book.differs_from_printing else ""
        print(f"{printable(book.spec):<{width}}  {book.state:<9}  {published}{changed}".rstrip())
        for problem in book.problems:
            print(textwrap.indent(problem.message, "    "))
    raise typer.Exit(FAULTS_FOUND if any(book.problems for book in books) else 0)
