"""Replacing files so that a crash or a full disk leaves the old ones whole."""

import os
from collections.abc import Mapping
from pathlib import Path

from hitoribook.generator.errors import refusal


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its place, and only then move them all in."""
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.draft") for path in contents}
    path = None
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as stream:
                stream.write(contents[path])
                stream.flush()
                os.fsync(stream.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        raise refusal(f"cannot be written: {error.strerror}", str(path)) from error
    finally:
        for draft in drafts.values():
            if draft.is_file():
                draft.unlink()
