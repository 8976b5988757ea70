"""`hitoribook proof`: proofread a finished PDF."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from hitoribook.book.cli.exit_codes import FAULTS_FOUND
from hitoribook.book.progress import Console


def register(app: typer.Typer) -> None:
    app.command()(proof)


def proof(
    pdf: Annotated[Path, typer.Argument(metavar="PDF", help="The interior, as it will be uploaded.", readable=False)],
    spec: Annotated[
        Path | None,
        typer.Option("--spec", metavar="SPEC", help="Also compare it with this book's puzzles, text and cover."),
    ] = None,
    printer: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="kdp, ingramspark, lulu, none or a profile's file. Else the spec's, or kdp."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
    pack: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write the pages as pictures, with each finding boxed.")
    ] = None,
) -> None:
    """Solve every puzzle in a PDF again and check every page.

    Exits with 1 if there is an error, and 0 if there are only warnings.
    """
    from hitoribook.book.proof import report
    from hitoribook.book.proof.proofread import proofread
    from hitoribook.book.spec import load_book
    from hitoribook.book.spec.profiles import load_printer

    book = load_book(spec) if spec else None
    result = proofread(pdf, book, None if printer is None else load_printer(printer), Console())
    print(json.dumps(report.as_json(result)) if as_json else "\n".join(report.as_lines(result)), flush=True)
    if pack:
        from hitoribook.book.proof.pack import write_pack

        index = write_pack(result, pack, Console())
        print(f"The proof pack is at {index}", file=sys.stderr)
    raise typer.Exit(FAULTS_FOUND if result.count("error") else 0)
