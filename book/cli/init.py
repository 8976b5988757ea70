"""The commands that help to write a spec or a language: `init`, `translate` and `schema`."""

import os
import secrets
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from hitoribook.book.files import is_yaml, replace_files
from hitoribook.generator.errors import refusal

_STARTER = Path(__file__).parents[1] / "spec" / "starter.yaml"


def init(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to write it. Made if missing.")] = Path(),
) -> None:
    """Write DIR/book.yaml, a commented spec that is ready to build."""
    from hitoribook.book.model import SEEDS

    if is_yaml(folder) and not os.path.isdir(folder):  # noqa: PTH112 (never raises)
        raise refusal("looks like a file, and init takes a folder", str(folder), "the spec is always DIR/book.yaml")
    spec = folder / "book.yaml"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError) as error:
        raise refusal("is not a folder", str(folder)) from error
    if os.path.lexists(spec):
        raise refusal("exists already, and is left as it is", str(spec), "name another folder")
    replace_files({spec: _STARTER.read_bytes().replace(b"SEED", b"%-9d" % secrets.randbelow(SEEDS))})
    there = "" if folder == Path() else f"cd {shlex.quote(folder.as_posix())}; "
    print(f"Wrote {spec}. Edit it, then run: {there}hitoribook build", file=sys.stderr)


def translate(
    code: Annotated[str, typer.Argument(metavar="CODE", help="The language's code, such as nl or pt-BR.")],
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder that the spec names as `templates`.")],
) -> None:
    """Start a language in DIR/CODE from English, or update its catalogue after an upgrade."""
    from hitoribook.book.text.translating import start_or_update

    entries = [entry for entry in start_or_update(code, folder) if entry.id]
    blank, stale = sum(not entry.string for entry in entries), sum(entry.fuzzy for entry in entries)
    print(f"Wrote {folder / code}. Of {len(entries)} messages, {blank} are blank and {stale} stale.", file=sys.stderr)


def schema() -> None:
    """Print the JSON Schema of a spec, for editors."""
    from hitoribook.book.spec.schema import schema_text

    print(schema_text(), end="")
