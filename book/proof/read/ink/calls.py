"""Calling one of pdfium's functions for every letter or shape of a page, with no Python between the calls.

ctypes takes longer to check a call's arguments than pdfium takes to answer, so nothing is checked: an argument must be
a `Handle` or a small whole number. Like pdfium itself, this is for one thread at a time.
"""

import ctypes
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

_BATCH = 1024  # calls that write side by side, before their answers are copied out
_answers = (ctypes.c_double * (4 * _BATCH))()


class Handle(ctypes.c_void_p):
    """A pointer into pdfium."""


def returned(function: Any, *arguments: Iterable[Any], kind: Any = ctypes.c_int) -> list[Any]:
    """What each call gives. The arguments are taken as by `map`."""
    return list(map(_unchecked(ctypes.cast(function, Handle).value, kind), *arguments))


def written(function: Any, *arguments: Sequence[Any], kind: Any, count: int = 1) -> NDArray[Any]:
    """For a function that answers through pointers: a row of `count` values for each call, or of zeros if it fails.

    It may take a pointer for each value, or one to a struct of them all.
    """
    size, calls = ctypes.sizeof(kind), len(arguments[0])
    pointers = [_pointers(size * place, size * count) for place in range(len(function.argtypes) - len(arguments))]
    rows, answers = np.empty((calls, count), kind), np.ndarray((_BATCH, count), kind, memoryview(_answers))
    for start in range(0, calls, _BATCH):
        batch = answers[: calls - start]
        batch.fill(0)
        returned(function, *(one[start : start + _BATCH] for one in arguments), *pointers, kind=None)
        rows[start : start + _BATCH] = batch
    return rows


@cache
def _unchecked(address: int, kind: Any) -> Any:
    return ctypes.PYFUNCTYPE(kind)(address)


@cache
def _pointers(first: int, step: int) -> list[object]:
    return [ctypes.byref(_answers, first + step * call) for call in range(_BATCH)]
