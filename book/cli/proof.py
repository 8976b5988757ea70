"""`hitoribook proof`: proofread a finished PDF."""

import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from hitoribook.book.cli.common import DEFAULT_SPEC, FAULTS_FOUND, collect_seldom, for_each_book, is_a_list
from hitoribook.book.files import is_yaml
from hitoribook.book.progress import Console
from hitoribook.generator.errors import refusal

if TYPE_CHECKING:
    from hitoribook.book.model import Book
    from hitoribook.book.printers import Printer


def proof(
    path: Annotated[
        Path | None,
        typer.Argument(
            metavar="[PDF]", help="The interior, or a folder of books. Default: that of the spec.", readable=False
        ),
    ] = None,
    spec: Annotated[
        Path | None,
        typer.Option("--spec", metavar="SPEC", help="The book to compare it with. With no PDF: book.yaml."),
    ] = None,
    printer: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="kdp, ingramspark, lulu, none or a profile's file. Else the spec's, or kdp."),
    ] = None,
    binding: Annotated[
        str | None, typer.Option(metavar="NAME", help="paperback, hardcover or coil. Else the spec's, or paperback.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
    pack: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write a proof pack: the pages and findings, for a browser.")
    ] = None,
) -> None:
    """Solve every puzzle in a PDF again and check every page.

    Exits with 1 if there is an error, and 0 if there are only warnings.
    """
    collect_seldom()
    from hitoribook.book.proof import report
    from hitoribook.book.proof.proofread import proofread
    from hitoribook.book.records.last_build import where_built
    from hitoribook.book.spec import load_book

    def check(book: "Book | None", pdf: Path, **about: str) -> int:
        result = proofread(pdf, book, _rules(book, printer, binding), Console())
        print(json.dumps(about | report.as_json(result)) if as_json else "\n".join(report.as_lines(result)), flush=True)
        if pack:
            from hitoribook.book.proof.pack import write_pack

            index = write_pack(result, pack, Console())
            print(f"The proof pack is at {index}\nTo send it to someone, zip the whole folder {pack}", file=sys.stderr)
        return FAULTS_FOUND if result.count("error") else 0

    if path and is_a_list([path], spec=spec, pack=pack):
        folder = path

        def check_listed(book: "Book") -> int:
            return check(book, _interior_of(book), spec=book.path.relative_to(folder).as_posix())

        for_each_book([folder], check_listed, "proofread without an error")
    if path and not (is_yaml(path) and spec is None):
        raise typer.Exit(check(load_book(spec) if spec else None, path))
    book = where_built(load_book(spec or path or DEFAULT_SPEC))
    raise typer.Exit(check(book, _interior_of(book)))


def _interior_of(book: "Book") -> Path:
    from hitoribook.book.output.folder import folder_of
    from hitoribook.book.records.last_build import INTERIOR

    folder_of(book).check([])  # another book's interior would only give a flood of findings
    if not (book.out / INTERIOR).is_file():
        raise refusal(f"has not been built into {book.out}", str(book.path), f"run: {book.command('build')}")
    return book.out / INTERIOR


def _rules(book: "Book | None", printer: str | None, binding: str | None) -> "Printer | None":
    """None leaves them to the spec."""
    from hitoribook.book.printers import Binding
    from hitoribook.book.spec.loading import DEFAULT_PRINTER
    from hitoribook.book.spec.profiles import load_printer, with_binding

    known: dict[str, Binding] = {name: name for name in get_args(Binding)}
    if binding is not None and binding.lower() not in known:
        raise refusal(f'"{binding}" is not a binding', hint=f"use {', '.join(known)}")
    chosen = known[binding.lower()] if binding else book.binding if book else "paperback"
    if book and chosen != book.binding:
        raise refusal(f"the binding is {book.binding}, not {chosen}", book.place("binding"), "leave out --binding")
    if printer is None and (book or binding is None):
        return None
    return with_binding(load_printer(DEFAULT_PRINTER if printer is None else printer), chosen)
