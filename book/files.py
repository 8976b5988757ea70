"""Files and their names. They are replaced all or none, so a crash or a full disk leaves the old ones whole."""

import os
import secrets
import shlex
import shutil
import subprocess
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from hitoribook.generator.errors import refusal

Changes = Mapping[Path, bytes | None]  # None deletes the file

_DRAFT = ".hitoribook-draft-"


def replace_files(*steps: Changes) -> None:
    """Write every file in full beside its place, and only then move them in, in order. A failure moves them back."""
    changes = [change for step in steps for change in step.items()]
    folders = {path.parent for path, _ in changes}
    mine = f"{_DRAFT}{secrets.token_hex(4)}-"
    try:
        drafts = [(path, _draft(path, data, f"{mine}{number}")) for number, (path, data) in enumerate(changes)]
        backups = {path: _backup(path, f"{mine}{number}-old") for number, (path, _) in enumerate(changes)}
        _move_in(drafts, backups)
    finally:
        delete_drafts(folders, mine)
    for folder in folders:
        _sync(folder)


def _draft(path: Path, data: bytes | None, name: str) -> Path | None:
    if data is None:
        return None
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.with_name(name).open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
    return path.with_name(name)


def _backup(path: Path, name: str) -> Path | None:
    if not os.path.lexists(path):
        return None
    with _writing(path):
        return Path(shutil.copyfile(path, path.with_name(name), follow_symlinks=False))


def _move_in(drafts: list[tuple[Path, Path | None]], backups: Mapping[Path, Path | None]) -> None:
    moved = []
    try:
        for path, draft in drafts:
            _put(draft, path)
            moved.append(path)
    except BaseException:
        for path in reversed(dict.fromkeys(moved)):
            _put(backups[path], path)
        raise


def _put(file: Path | None, place: Path) -> None:
    with _writing(place):
        if file:
            file.replace(place)
        else:
            place.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause, hint = error.strerror, None
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
            cause = "it is a folder"
        elif isinstance(error, FileExistsError | NotADirectoryError):
            cause = f"{path.parent} is not a folder"
        elif isinstance(error, PermissionError) and os.path.lexists(path):
            hint = "if it is open in a viewer or another program, close that and run the command again"
        raise refusal(f"cannot be written: {cause}", str(path), hint) from error


def delete_drafts(folders: Iterable[Path], prefix: str = _DRAFT) -> None:
    """By default also those that a killed command has left, so no other may be writing there."""
    for folder in folders:
        with suppress(OSError):
            for draft in list(folder.glob(f"{prefix}*")):
                draft.unlink()


def rename(old: Path, new: Path) -> None:
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        old.rename(new)
    except OSError as error:
        raise refusal(f"cannot be renamed: {error.strerror}", shown(old)) from error
    _sync(new.parent)


def _sync(folder: Path) -> None:
    """Make renames outlast a power cut, where the system can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def digest_of(path: Path) -> str:
    """Empty if the file cannot be read."""
    try:
        return digest(path.read_bytes())
    except OSError:
        return ""


def unused_subfolder(parent: Path) -> Path:
    """The first of 1, 2, 3 and so on that is not there."""
    return next(parent / str(number) for number in count(1) if not os.path.lexists(parent / str(number)))


def is_yaml(name: str | Path) -> bool:
    return Path(name).suffix.lower() in (".yaml", ".yml")


def same_file(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def folded(name: str) -> str:
    """Windows or macOS may take two names that are equal in this form for one file."""
    return unicodedata.normalize("NFKC", name.upper().casefold())


def shown(path: Path) -> str:
    """The path as short as the user would type it."""
    here = Path.cwd()
    return os.fspath(path.relative_to(here) if path.is_relative_to(here) else path)


def path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(os.path.realpath(path), os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        return path.absolute().as_posix()


def command_line(*words: str) -> str:
    """For the user to paste. Windows does not know single quotes."""
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
