"""Replacing files so that a crash or a full disk leaves the old ones whole."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from hitoribook.generator.errors import refusal

_WRITTEN = r".+\.(?:pdf|jsonl|png|jpg|svg)|manifest\.json|upload\.txt|listing\.md"
_DRAFT = re.compile(rf"\.(?:{_WRITTEN})\.([0-9]{{1,9}})\.draft", re.DOTALL)


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file in full beside its place, and only then move them all in, in the order given."""
    for path in contents:
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            raise refusal("cannot be written: it is a folder", str(path))
    drafts = {path: path.with_name(f".{path.name}.{os.getpid()}.draft") for path in contents}
    folders = {path.parent for path in contents}
    sweep_drafts(folders)
    try:
        for path, draft in drafts.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as stream:
                stream.write(contents[path])
                stream.flush()
                os.fsync(stream.fileno())
        for path, draft in drafts.items():
            draft.replace(path)
    except (FileExistsError, NotADirectoryError) as error:
        raise refusal(f"cannot be written: {path.parent} is not a folder", str(path)) from error
    except OSError as error:
        raise refusal(f"cannot be written: {error.strerror}", str(path)) from error
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    for folder in folders:
        _sync(folder)


def sweep_drafts(folders: Iterable[Path]) -> None:
    """Delete the drafts of processes that were killed before they could."""
    for folder in folders:
        with suppress(OSError):
            for path in list(folder.iterdir()):
                if (draft := _DRAFT.fullmatch(path.name)) and not _is_writing(int(draft[1])):
                    with suppress(OSError):
                        path.unlink()


def _is_writing(process: int) -> bool:
    if os.name != "posix":
        return False  # there os.kill would kill, and a file that is open cannot be deleted anyway
    try:
        os.kill(process, 0)
    except OSError as error:
        return not isinstance(error, ProcessLookupError)
    return True


def _sync(folder: Path) -> None:
    """Make the renames outlast a power cut, where the system can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
