"""Compiling the kernels once and keeping them on disk.

numba only notices a change in the file that defines a cached function, and not in those it calls. So only the entry
points are cached, in a folder named after a digest of every source that goes into them.
"""

import hashlib
import logging
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core import caching, config, event
from numba.extending import register_jitable

from hitoribook.generator.errors import refusal

Function = TypeVar("Function", bound=Callable[..., Any])

_KERNELS = Path(__file__).parent
_IMPORTED = ("model.py", "levels.py", "errors.py")
SOURCES = (*sorted(_KERNELS.glob("*.py")), *(_KERNELS.parents[1] / name for name in _IMPORTED))
# Kernels allocate nothing and never divide by zero. Leaving out reference counts halves the time to compile.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_one_at_a_time = threading.Lock()


def kernel(function: Function) -> Function:
    """Mark a function that is compiled into the entry points that call it."""
    return cast(Function, cast(Any, register_jitable)(**_OPTIONS)(function))


def fields(names: str, *shape: int) -> list[tuple[str, type, tuple[int, ...]]]:
    """Record fields. All are int64, so that numba compiles each kernel for one set of types."""
    return [(name, np.int64, shape) for name in names.split()]


def record(layout: np.dtype[np.void]) -> Any:
    """A zeroed record. Kernels take it by reference and read its fields as attributes."""
    return np.zeros(1, layout)[0]


def entry_point(function: Function, *arguments: Any) -> Function:
    """The function as machine code that runs without the GIL, for arguments of the same types as these."""
    if cast(Any, config).DISABLE_JIT:
        message = "NUMBA_DISABLE_JIT is set, and the search kernels run only as compiled code"
        raise refusal(message, hint="unset NUMBA_DISABLE_JIT, or set it to 0")
    with _one_at_a_time:
        return cast(Function, _compiled(function, tuple(map(numba.typeof, arguments))))


@cache
def _compiled(function: Callable[..., Any], signature: tuple[Any, ...]) -> Any:
    folder = _cache_folder()
    is_kept = _can_write_in(folder)
    dispatcher = _dispatcher(function, folder if is_kept else None)
    later = "later runs skip this" if is_kept else f"every run does, until {folder.parent} can be written"
    with event.install_listener("numba:compile", _Notice(later)):
        if not _compile(dispatcher, signature):
            with suppress(OSError):
                dispatcher.recompile()  # empties this function's index, so that its files are written anew
            if not _compile(dispatcher, signature):
                dispatcher = _dispatcher(function, None)
                dispatcher.compile(signature)
    return dispatcher


def _dispatcher(function: Callable[..., Any], folder: Path | None) -> Any:
    settings: Any = config
    usual, settings.CACHE_DIR = settings.CACHE_DIR, str(folder or "")
    try:
        return numba.njit(cache=folder is not None, nogil=True, **_OPTIONS)(function)
    finally:
        settings.CACHE_DIR = usual


def _compile(dispatcher: Any, signature: tuple[Any, ...]) -> bool:
    """False if the cache could not be read."""
    try:
        dispatcher.compile(signature)
    except Exception as error:  # unpickling a damaged file can raise anything, so go by where it was raised
        if all(frame.f_code.co_filename != caching.__file__ for frame, _ in traceback.walk_tb(error.__traceback__)):
            raise
    return bool(dispatcher.signatures)  # true also if it compiled, and only the saving failed


def _cache_folder() -> Path:
    versions = f"{numba.__version__} {sys.implementation.cache_tag}".encode()
    digest = hashlib.sha256(b"\0".join([versions, *(source.read_bytes() for source in SOURCES)])).hexdigest()
    return platformdirs.user_cache_path("hitoribook", appauthor=False) / f"kernels-{digest[:16]}"


def _can_write_in(folder: Path) -> bool:
    """Where it cannot, numba would pick a folder of its own, and later serve stale code from it."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


class _Notice(event.Listener):
    """numba starts to compile only when its cache has nothing to offer."""

    def __init__(self, later: str) -> None:
        self.later = later
        self.given = False

    def on_start(self, event: Any) -> None:
        if not self.given:
            self.given = True
            logging.getLogger("hitoribook").warning("Compiling the search kernels; %s.", self.later)

    def on_end(self, event: Any) -> None:
        pass
