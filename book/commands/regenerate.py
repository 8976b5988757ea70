from typing import Annotated

import typer

from hitoribook.book.commands.build import DEFAULT_SPEC, Jobs, Out, Spec, print_result, start_job
from hitoribook.generator.errors import refusal

Chapters = Annotated[
    list[str] | None, typer.Option("--chapter", metavar="ID", help="A whole chapter. May be repeated.")
]
Numbers = Annotated[
    list[int] | None, typer.Option("--puzzle", metavar="NUMBER", help="One puzzle, as printed. May be repeated.")
]


def register(app: typer.Typer) -> None:
    app.command()(regenerate)
    app.command()(restore)


def regenerate(
    spec: Spec = DEFAULT_SPEC,
    chapters: Chapters = None,
    numbers: Numbers = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Makes the result repeatable.")] = None,
    out: Out = None,
    jobs: Jobs = None,
) -> None:
    """Replace a chapter's puzzles, or one puzzle, and build again."""
    _refuse_both(chapters, numbers)
    if not chapters and not numbers:
        raise refusal("say what to regenerate", hint="add --chapter ID or --puzzle NUMBER")
    print_result(start_job(spec, out, jobs).regenerate(chapters or (), numbers or (), seed), always_compare=True)


def restore(
    spec: Spec = DEFAULT_SPEC, chapters: Chapters = None, numbers: Numbers = None, out: Out = None, jobs: Jobs = None
) -> None:
    """Bring back puzzles that regenerate replaced, and build again.

    Each call goes one step further back. Without --chapter or --puzzle it lists what can be brought back.
    """
    _refuse_both(chapters, numbers)
    print_result(start_job(spec, out, jobs).restore(chapters or (), numbers or ()), always_compare=True)


def _refuse_both(chapters: list[str] | None, numbers: list[int] | None) -> None:
    if chapters and numbers:
        raise refusal("--chapter and --puzzle do not go together", hint="run the command once for each")
