"""`hitoribook build`, and what the commands that build share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hitoribook.book.cli.memory import collect_seldom
from hitoribook.book.output.built import Built
from hitoribook.book.progress import Console, in_runs
from hitoribook.generator.errors import refusal

if TYPE_CHECKING:
    from hitoribook.book.model import Book

DEFAULT_SPEC = Path("book.yaml")
Spec = Annotated[Path, typer.Argument(metavar="[SPEC]", help="The book's YAML file.", readable=False)]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where to write. Default: the spec's `out`, or output/<spec stem>.")
]
Jobs = Annotated[int | None, typer.Option(metavar="N", min=1, help="How many cores make puzzles. Default: all.")]


def register(app: typer.Typer) -> None:
    app.command()(build)


def build(
    spec: Spec = DEFAULT_SPEC,
    out: Out = None,
    jobs: Jobs = None,
    chapter: Annotated[
        str | None, typer.Option(metavar="ID", help="Write only this chapter and its answers, as chapter-ID.pdf.")
    ] = None,
    testers: Annotated[
        bool, typer.Option("--testers", help="With --chapter: write a copy for test solvers, as testers-ID.pdf.")
    ] = False,
    no_answers: Annotated[bool, typer.Option("--no-answers", help="Leave the answers out of that copy.")] = False,
    guide: Annotated[
        bool, typer.Option("--guide", help="Write only a guide sheet for a cover designer, as cover-guide.pdf.")
    ] = False,
    screen: Annotated[
        bool, typer.Option("--screen", help="Also write screen.pdf, with links, for tablets and home printing.")
    ] = False,
) -> None:
    """Build a book, making only the puzzles that are not kept yet."""
    if (testers and chapter is None) or (no_answers and not testers):
        raise refusal("a test solver's copy is of one chapter", hint="write --chapter ID --testers [--no-answers]")
    if guide and chapter is not None:
        raise refusal("the guide sheet is for the whole book's cover", hint="leave out --chapter or --guide")
    if screen and (guide or chapter is not None):
        raise refusal("the screen edition is of the whole book", hint="write --screen without --chapter or --guide")
    book = open_book(spec, out)
    from hitoribook.book.pipeline import build_book, build_excerpt, build_guide, build_testers_copy

    if guide:
        print(build_guide(book, jobs, Console()))
    elif chapter is None:
        print_result(build_book(book, jobs, Console(), screen=screen))
    elif testers:
        print(build_testers_copy(book, chapter, not no_answers, jobs, Console()))
    else:
        print(build_excerpt(book, chapter, jobs, Console()))


def open_book(spec: Path, out: Path | None) -> "Book":
    collect_seldom()
    from hitoribook.book.pipeline import checked_book

    return checked_book(spec).built_into(out)


def print_result(built: Built, always_compare: bool = False) -> None:
    if built.changed_pages is not None:
        changed = filter(None, [in_runs(built.changed_pages), "the cover" if built.changed_cover else ""])
        print(f"Pages changed: {' and '.join(changed) or 'none'}\n")
    elif always_compare:
        print(f"Pages changed: all, since {built.files[0].parent} held no earlier build\n")
    print(built.upload_sheet.rstrip("\n"))
