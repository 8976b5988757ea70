"""Replacing files, all or none, and locking them. A crash or a full disk leaves the old ones whole."""

import os
import shlex
import shutil
import subprocess
import tempfile
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from hitoribook.generator.errors import HitoriError, refusal

Changes = Mapping[Path, bytes | None]  # None deletes the file

_DRAFT = ".hitoribook-draft-"


def replace_files(*steps: Changes) -> None:
    """Write every file in full beside its place, and only then move them in, in order. A failure moves them back."""
    changes = [change for step in steps for change in step.items()]
    folders = {path.parent for path, _ in changes}
    with locked(folder / _DRAFT for folder in folders):
        delete_drafts(folders)  # those of a command that was killed
        try:
            drafts = [(path, _draft(path, data, number)) for number, (path, data) in enumerate(changes)]
            _move_in(drafts)
        finally:
            delete_drafts(folders)
    for folder in folders:
        sync(folder)


def _draft(path: Path, data: bytes | None, number: int) -> Path | None:
    if data is None:
        return None
    draft = path.with_name(f"{_DRAFT}{number}")
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
    return draft


def _move_in(drafts: list[tuple[Path, Path | None]]) -> None:
    backups = {path: _backup(path, number) for number, (path, _) in enumerate(drafts)}
    moved = []
    try:
        for path, draft in drafts:
            with _writing(path):
                _put(draft, path)
            moved.append(path)
    except BaseException:
        for path in reversed(dict.fromkeys(moved)):
            with _writing(path):
                _put(backups[path], path)
        raise


def _backup(path: Path, number: int) -> Path | None:
    if not os.path.lexists(path):
        return None
    with _writing(path):
        return Path(shutil.copy2(path, path.with_name(f"{_DRAFT}{number}-old"), follow_symlinks=False))


def _put(file: Path | None, place: Path) -> None:
    if file:
        file.replace(place)
    else:
        place.unlink(missing_ok=True)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _unwritable(path, error) from error


def _unwritable(path: Path, error: OSError) -> HitoriError:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        return refusal("cannot be written: it is a folder", str(path))
    if isinstance(error, FileExistsError | NotADirectoryError):
        return refusal(f"cannot be written: {path.parent} is not a folder", str(path))
    may_be_open = isinstance(error, PermissionError) and os.path.lexists(path)
    hint = "if it is open in a viewer or another program, close that and run the command again" if may_be_open else None
    return refusal(f"cannot be written: {error.strerror}", str(path), hint)


def delete_drafts(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            for draft in list(folder.glob(f"{_DRAFT}*")):
                draft.unlink()


def rename(old: Path, new: Path) -> None:
    try:
        new.parent.mkdir(parents=True, exist_ok=True)
        old.rename(new)
    except OSError as error:
        raise refusal(f"cannot be renamed: {error.strerror}", shown(old)) from error
    sync(new.parent)


def sync(folder: Path) -> None:
    """Make renames outlast a power cut, where the system can."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def locked(paths: Iterable[Path], on_wait: Callable[[Path], None] | None = None) -> Iterator[None]:
    """Keep this user's other commands off the paths. All lock in one order, so that no two wait for each other."""
    by_real_path = {os.path.realpath(path): path for path in paths}
    with ExitStack() as held:
        for real_path in sorted(by_real_path):
            name = digest(os.fsencode(f"{Path.home()} {real_path}"))
            lock = FileLock(Path(tempfile.gettempdir(), f"hitoribook-{name}.lock"))  # not among the user's files
            try:
                lock.acquire(timeout=0)
            except Timeout:
                if on_wait:
                    on_wait(by_real_path[real_path])
                lock.acquire()
            held.callback(lock.release)
        yield


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def unused_subfolder(parent: Path) -> Path:
    """The first of 1, 2, 3 and so on that is not there."""
    return next(parent / str(number) for number in count(1) if not os.path.lexists(parent / str(number)))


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
