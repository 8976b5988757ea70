"""`hitoribook preview`: the book in a browser, following every save."""

import signal
from contextlib import suppress
from typing import Annotated

import typer

from hitoribook.book.cli.common import DEFAULT_SPEC, Jobs, Spec, collect_seldom, open_book

DEFAULT_PORT = 8417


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
