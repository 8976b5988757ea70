"""One command at a time for each book. The system frees a lock when its holder dies, so none goes stale."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def locked(folder: Path, on_wait: Callable[[], None]) -> Iterator[None]:
    """Hold the folder, which is made if need be and removed again if it stays empty."""
    with ExitStack() as held:
        # Where the folder cannot be made, nothing can be written to it either, and writing says so.
        with suppress(OSError):
            if not _lock_folder(folder, on_wait, held):
                _lock_file(folder / ".lock", on_wait, held)
        yield


def _lock_folder(folder: Path, on_wait: Callable[[], None], held: ExitStack) -> bool:
    """Locking the folder itself leaves no file among the user's. Windows and some network drives cannot."""
    if sys.platform == "win32":
        return False
    import fcntl

    while True:
        folder.mkdir(exist_ok=True)
        with suppress(FileNotFoundError):  # the last holder has removed the folder
            handle = os.open(folder, os.O_RDONLY)
            held.callback(os.close, handle)
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                on_wait()
                fcntl.flock(handle, fcntl.LOCK_EX)
            except OSError:
                return False
            if os.path.samestat(os.fstat(handle), folder.stat()):
                held.callback(_remove_if_empty, folder)
                return True


def _lock_file(path: Path, on_wait: Callable[[], None], held: ExitStack) -> None:
    from filelock import FileLock, Timeout

    path.parent.mkdir(exist_ok=True)
    lock = FileLock(path)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        on_wait()
        lock.acquire()
    held.callback(lock.release)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
