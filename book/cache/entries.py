"""The cache's files. Whatever is wrong with one, or with their folder, the work is just done again."""

import os
import sys
import tempfile
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from hitoribook import generator

FOLDER_VARIABLE = "HITORIBOOK_CACHE_DIR"
MOST_ENTRIES, MOST_BYTES = 500, 100 * 2**20
_ENTRIES = "entry-*"  # drafts too, so that those of a killed build go in their turn
_SEAL_LENGTH = sha256().digest_size


def recall(key: str) -> bytes | None:
    """Only what this user has stored under that key with this very code, and only if it is whole."""
    if not (path := _path(key)):
        return None
    try:
        status = path.lstat()
        is_own = not hasattr(os, "getuid") or status.st_uid == os.getuid()
        sealed = path.read_bytes() if is_own and _SEAL_LENGTH < status.st_size <= MOST_BYTES else b""
    except OSError:
        return None
    content = sealed[_SEAL_LENGTH:]
    return content if sealed.startswith(_seal(path, content)) else None


def remember(key: str, content: bytes) -> None:
    if not (path := _path(key)):
        return
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=path.parent, prefix=path.name)
        try:
            with os.fdopen(handle, "wb") as stream:
                stream.write(_seal(path, content) + content)
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
        _drop_oldest(path.parent)


def _drop_oldest(folder: Path) -> None:
    entries = [(path.lstat(), path) for path in folder.glob(_ENTRIES)]
    size = 0
    for count, (status, path) in enumerate(sorted(entries, key=lambda entry: -entry[0].st_mtime_ns), 1):
        size += status.st_size
        if count > MOST_ENTRIES or size > MOST_BYTES:
            path.unlink(missing_ok=True)


def _seal(path: Path, content: bytes) -> bytes:
    return sha256(path.name.encode() + content).digest()


def _path(key: str) -> Path | None:
    if not ((folder := cache_folder()) and (version := _version())):
        return None
    return folder / _ENTRIES.replace("*", sha256(version + key.encode(errors="backslashreplace")).hexdigest())


def cache_folder() -> Path | None:
    if (chosen := os.environ.get(FOLDER_VARIABLE)) is not None:
        return Path(chosen, "builds") if chosen else None
    try:
        home = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    except RuntimeError:  # an account with no home
        return None
    return Path(home, "hitoribook", "builds")


@cache
def _version() -> bytes | None:
    """A digest of the source, since the version number stays the same through most changes."""
    packages = Path(__file__).parents[1], Path(generator.__file__).parent
    try:
        sources = [path.read_bytes() for package in packages for path in sorted(package.rglob("*.py"))]
    except OSError:
        return None
    return sha256(b"\0".join([sys.version.encode(), *sources])).digest() if sources else None
