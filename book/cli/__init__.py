"""The `hitoribook` command: gathers the commands and turns errors into messages and exit codes."""

import atexit
import gc
import io
import os
import sys
from typing import Annotated

import typer

from hitoribook.book.cli import audit, build, draw, generate, grade, init, proof
from hitoribook.book.cli.common import UNUSABLE, exit_code
from hitoribook.generator.errors import HitoriError

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    init.init,
    build.preview,
    build.build,
    build.regenerate,
    build.restore,
    proof.proof,
    build.publish,
    build.changes,
    build.status,
    build.kit,
    generate.generate,
    grade.grade,
    draw.explain,
    draw.draw,
    audit.audit,
    init.translate,
    init.schema,
):
    app.command()(command)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"hitoribook {version('hitoribook')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Make print-ready Hitori puzzle books."""


def main() -> None:
    atexit.register(gc.freeze)  # or Python searches all of memory for garbage just before it ends
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads would spin, and nothing here uses them
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it reads every installed package's metadata
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a title may hold letters that the console lacks
    try:
        try:
            app(prog_name="hitoribook")
        finally:
            sys.stdout.flush()
    except SystemExit as stop:
        if isinstance(stop.__context__, BrokenPipeError):  # typer makes this 1, which would mean a faulty puzzle
            sys.exit(0)
        raise
    except HitoriError as error:
        print(error, file=sys.stderr)
        sys.exit(exit_code(error))
    except OSError as error:
        # Python flushes once more at exit, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(0)
        print(f"{error.filename or 'output'}: {error.strerror}", file=sys.stderr)
        sys.exit(UNUSABLE)
