"""The `hitoribook` command: gathers the commands and turns errors into messages and exit codes."""

import atexit
import gc
import io
import os
import sys

import typer

from hitoribook.book.cli import (
    audit,
    build,
    draw,
    explain,
    generate,
    grade,
    init,
    kit,
    preview,
    proof,
    regenerate,
    schema,
)
from hitoribook.book.cli.exit_codes import FAULTS_FOUND, UNUSABLE
from hitoribook.generator.errors import FaultyPuzzleError, HitoriError

app = typer.Typer(
    help="Make print-ready Hitori puzzle books.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in (init, preview, build, regenerate, proof, kit, generate, grade, explain, draw, audit, schema):
    module.register(app)


def main() -> None:
    atexit.register(gc.freeze)  # or Python searches all of memory for garbage just before it ends
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy's idle threads would spin, and nothing here uses them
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
        sys.exit(FAULTS_FOUND if isinstance(error, FaultyPuzzleError) else UNUSABLE)
    except OSError as error:
        # Python flushes once more at exit, which would fail in the same way.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            sys.exit(0)
        print(f"{error.filename or 'output'}: {error.strerror}", file=sys.stderr)
        sys.exit(UNUSABLE)
