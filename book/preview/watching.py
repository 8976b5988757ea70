"""Noting which files a build reads, so that no list of them need be kept, and telling when one has changed."""

import os
import stat
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

_READING, _MOVING = ("open", "os.listdir", "os.scandir"), "os.rename"
_NOT_THE_USERS = ("/proc", "/sys", "/dev", *map(sysconfig.get_path, ("stdlib", "purelib", "platlib")))
_CODE = (".py", ".pyc")

_current: ContextVar["Watch | None"] = ContextVar("watch", default=None)


class Watch:
    def __init__(self) -> None:
        self._stamps: dict[Path, object] = {}
        self._written: set[Path] = set()

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Watch each file that this thread opens or tries to, and each folder that it lists."""
        _listen()
        outer = _current.set(self)
        try:
            yield
        finally:
            _current.reset(outer)
            self._stamps |= {path: _stamp(path) for path in self._written}  # our own writing is no edit

    def has_changed(self) -> bool:
        return self.stamps() != self._stamps

    def stamps(self) -> dict[Path, object]:
        return {path: _stamp(path) for path in self._stamps}

    def note(self, name: object, written: bool) -> None:
        if not isinstance(name, str | os.PathLike):
            return
        path = Path(name).absolute()
        if path.suffix in _CODE or "__pycache__" in path.parts or any(map(path.is_relative_to, _NOT_THE_USERS)):
            return
        if written:
            self._written |= {path, *([path.parent] if path.parent in self._stamps else [])}
        elif path not in self._stamps:
            self._stamps[path] = _stamp(path)  # before it is read, so that a save during the build is not missed


@cache
def _listen() -> None:
    """Only once, since Python cannot remove such a hook."""

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if (event in _READING or event == _MOVING) and (watch := _current.get()):
            outer = _current.set(None)  # a stamp lists folders too
            try:
                writes = event == _MOVING or (event == "open" and bool(arguments[2] & (os.O_WRONLY | os.O_RDWR)))
                for name in arguments[: 2 if event == _MOVING else 1]:
                    watch.note(name, writes)
            finally:
                _current.reset(outer)

    sys.addaudithook(hear)


def _stamp(path: Path) -> object:
    """An empty folder counts as none, since a lock makes one. Hidden files are editors' and our own drafts."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            return {one.name for one in path.iterdir() if not one.name.startswith((".", "__pycache__"))} or None
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
