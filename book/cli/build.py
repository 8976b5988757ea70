"""The commands that build a book, replace its puzzles, preview it and publish it."""

import json
import signal
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hitoribook.book.cli.common import (
    DEFAULT_SPEC,
    FAULTS_FOUND,
    Jobs,
    collect_seldom,
    for_each_book,
    is_a_list,
    open_book,
)
from hitoribook.book.progress import Built, Console, in_runs
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import counted, printable

if TYPE_CHECKING:
    from hitoribook.book.kept.safeguards import Answer
    from hitoribook.book.model import Book

Spec = Annotated[Path, typer.Argument(metavar="[SPEC]", help="The book's YAML file.", readable=False)]
Specs = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[SPEC]...", help="A book's YAML file, several, or a folder of them.", readable=False),
]
Out = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where to write. Default: the spec's `out`, or output/<spec stem>.")
]
_Chapters = Annotated[
    list[str] | None, typer.Option("--chapter", metavar="ID", help="A whole chapter. May be repeated.")
]
_Numbers = Annotated[
    list[int] | None, typer.Option("--puzzle", metavar="NUMBER", help="One puzzle, as last built. May be repeated.")
]
DEFAULT_PORT = 8417


def build(
    specs: Specs = None,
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
    same_book: Annotated[
        bool, typer.Option("--same-book", help="When a build asks: it is the same book, and keeps its puzzles.")
    ] = False,
    new_book: Annotated[
        bool, typer.Option("--new-book", help="When a build asks: it is a new book, and gets new puzzles.")
    ] = False,
) -> None:
    """Build books, making only the puzzles that are not kept yet."""
    if (testers and chapter is None) or (no_answers and not testers):
        raise refusal("a test solver's copy is of one chapter", hint="write --chapter ID --testers [--no-answers]")
    if guide and chapter is not None:
        raise refusal("the guide sheet is for the whole book's cover", hint="leave out --chapter or --guide")
    if same_book and new_book:
        raise refusal("--same-book and --new-book do not go together", hint="choose one")
    answer: Answer | None = "--same-book" if same_book else "--new-book" if new_book else None
    if (whole := "--screen" if screen else answer) and (guide or chapter is not None):
        raise refusal(f"{whole} is for the whole book", hint=f"write {whole} without --chapter or --guide")
    paths = specs or [DEFAULT_SPEC]
    if is_a_list(paths, out=out, chapter=chapter, guide=guide, same_book=same_book, new_book=new_book):
        for_each_book(paths, lambda book: _build(book, jobs, screen=screen), "built")
    book = open_book(paths[0], out)
    from hitoribook.book.pipeline import build_excerpt, build_guide, build_testers_copy

    if guide:
        print(build_guide(book, jobs, Console()))
    elif chapter is None:
        _build(book, jobs, screen=screen, answer=answer)
    elif testers:
        print(build_testers_copy(book, chapter, not no_answers, jobs, Console()))
    else:
        print(build_excerpt(book, chapter, jobs, Console()))


def kit(specs: Specs = None, out: Out = None, jobs: Jobs = None) -> None:
    """Build books, and write shop pictures, sample pages and a listing into kit/."""
    paths = specs or [DEFAULT_SPEC]
    if is_a_list(paths, out=out):
        for_each_book(paths, lambda book: _build(book, jobs, kit=True), "built, with their kits")
    _build(open_book(paths[0], out), jobs, kit=True)


def _build(
    book: "Book", jobs: int | None, screen: bool = False, kit: bool = False, answer: "Answer | None" = None
) -> int:
    from hitoribook.book.pipeline import build_book

    _print_result(build_book(book, jobs, Console(), screen, kit, answer))
    return 0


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
    from hitoribook.book.replacing import replace_puzzles

    built = replace_puzzles("regenerate", book, chapters or (), numbers or (), seed, jobs, Console())
    _print_result(built, always_compare=True)


def restore(
    spec: Spec = DEFAULT_SPEC, chapters: _Chapters = None, numbers: _Numbers = None, out: Out = None, jobs: Jobs = None
) -> None:
    """Bring back puzzles that regenerate replaced, and build again.

    Each call goes one step further back. Without --chapter or --puzzle it lists what can be brought back.
    """
    _refuse_both(chapters, numbers)
    book = open_book(spec, out)
    from hitoribook.book.replacing import replace_puzzles

    built = replace_puzzles("restore", book, chapters or (), numbers or (), None, jobs, Console())
    _print_result(built, always_compare=True)


def _refuse_both(chapters: list[str] | None, numbers: list[int] | None) -> None:
    if chapters and numbers:
        raise refusal("--chapter and --puzzle do not go together", hint="run the command once for each")


def _print_result(built: Built, always_compare: bool = False) -> None:
    paragraphs = []
    if built.changed_pages is not None:
        changed = filter(None, [in_runs(built.changed_pages), "the cover" if built.changed_cover else ""])
        paragraphs.append(f"Pages changed: {' and '.join(changed) or 'none'}")
    elif always_compare:
        paragraphs.append(f"Pages changed: all, since {built.files[0].parent} held no earlier build")
    if built.changed_upload_sheet:
        paragraphs.append(built.upload_sheet)
    print("\n\n".join(paragraphs))


def preview(
    spec: Spec = DEFAULT_SPEC,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="Where to listen on 127.0.0.1. 0 takes any free port.")
    ] = DEFAULT_PORT,
    jobs: Jobs = None,
) -> None:
    """Show the book in a browser, and follow every save.

    New puzzles are kept as by build. Nothing else is written.
    """
    if not spec.is_file():
        open_book(spec, None)  # says what is wrong, since a mistyped name is not worth waiting for
    collect_seldom()
    for name in ("SIGTERM", "SIGHUP"):  # so that closing the terminal tidies up too
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        from hitoribook.book.preview.session import preview_book

        preview_book(spec, port, jobs)


def publish(spec: Spec = DEFAULT_SPEC, out: Out = None, jobs: Jobs = None) -> None:
    """Build and proofread a book, and record it as printed.

    From then on its puzzles keep their numbers and days, until the spec's edition is raised.
    """
    book = open_book(spec, out)
    from hitoribook.book.proof.report import as_lines
    from hitoribook.book.publishing import publish_book

    built, proof, folder = publish_book(book, jobs, Console())
    _print_result(built)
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
