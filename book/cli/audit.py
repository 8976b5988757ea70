"""`hitoribook audit`"""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from hitoribook.book.cli.common import FAULTS_FOUND, Jobs
from hitoribook.book.files import replace_files
from hitoribook.book.progress import Console
from hitoribook.generator.errors import refusal

DEFAULT_COUNT = 11_188


def audit(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="[FILE]...", help="Audit these puzzles instead of new ones.")
    ] = None,
    book: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Audit the book that was built into DIR, and draw its picture.")
    ] = None,
    picture: Annotated[
        Path | None,
        typer.Option(
            metavar="X.png",
            help="Where to draw the difficulty curve and technique mix. Default with --book: DIR/difficulty.png.",
        ),
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=f"How many grids to generate. Default: {DEFAULT_COUNT}.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Their seed. Default: 1.")] = None,
    jobs: Jobs = None,
    as_json: Annotated[bool, typer.Option("--json", help="Write the report as JSON.")] = False,
) -> None:
    """Check that the book's techniques solve puzzles, with no shortcut."""
    if files and book:
        raise refusal("give puzzle files or --book, not both")
    if (files or book) and (count, seed) != (None, None):
        raise refusal("--count and --seed are for generated grids, not for puzzle files or --book")
    if picture and not (files or book):
        raise refusal("needs puzzles to draw", "--picture", "add --book DIR, or puzzle files")
    if picture and picture.suffix.lower() != ".png":
        raise refusal(f"{picture} does not end in .png", "--picture")

    from hitoribook.book.audit import samples
    from hitoribook.book.audit.checks import check
    from hitoribook.book.audit.report import AuditReport
    from hitoribook.book.output.folder import OutputFolder

    given = samples.in_files(files or ())
    folder = None  # of a picture that the user has not named
    if book:
        manifest = book / "manifest.json" if book.is_dir() else book
        given = samples.in_book(manifest)
        if not picture:
            picture = manifest.with_name("difficulty.png")
            folder = OutputFolder(picture.parent, "name another file with --picture")
            folder.check([picture.name])
    total = len(given) or count or DEFAULT_COUNT
    chosen: Iterable[samples.Sample] = given or samples.generated(total, 1 if seed is None else seed, jobs)
    report, console = AuditReport(), Console()
    with console.progress("Auditing", total) as advance:
        for sample in chosen:
            report.add(check(sample))
            advance()
    print(json.dumps(report.as_json()) if as_json else report.as_text(), flush=True)
    if picture:
        from hitoribook.book.audit import picture as drawing

        chart = drawing.picture(drawing.chapters_of(given))
        if folder:
            folder.write({picture.name: chart}, console)
        else:
            replace_files({picture: chart})
        console.say(f"Wrote {picture}")
    if report.flagged:
        raise typer.Exit(FAULTS_FOUND)
