"""Calling one of pdfium's functions for every letter or shape of a page, with no Python between the calls.

ctypes takes longer to check a call's arguments than pdfium takes to answer, so nothing is checked: an argument must be
a `Handle` or a small whole number. Like pdfium itself, this is for one thread at a time.
"""

import ctypes
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
import pypdfium2.raw as raw
from numpy.typing import NDArray

_BATCH = 1024  # calls that write side by side, before their answers are copied out
_FURTHEST = 1e9  # stands for infinity, or for no number at all, in a damaged file


class Handle(ctypes.c_void_p):
    """A pointer into pdfium."""


def returned(function: Any, *arguments: Iterable[Any], kind: Any = ctypes.c_int) -> list[Any]:
    """What each call gives. The arguments are taken as by `map`."""
    return list(map(_unchecked(function.__name__, kind), *arguments))


def written(function: Any, *arguments: Sequence[Any], kind: Any, count: int = 1) -> NDArray[Any]:
    """For a function that answers through pointers: a row of `count` values for each call, or of zeros if it fails.

    It may take a pointer for each value, or one to a struct of them all.
    """
    calls = len(arguments[0])
    if calls > _BATCH:
        batches = ([one[start : start + _BATCH] for one in arguments] for start in range(0, calls, _BATCH))
        return np.concatenate([written(function, *batch, kind=kind, count=count) for batch in batches])
    answers, pointers = _room(kind, count, len(function.argtypes) - len(arguments))
    answers = answers[:calls]
    answers.fill(0)
    returned(function, *arguments, *pointers, kind=None)
    if kind in (ctypes.c_float, ctypes.c_double):
        return np.asarray(np.fmin(np.fmax(answers, -_FURTHEST), _FURTHEST))
    return answers.copy()


@cache
def _unchecked(name: str, kind: Any) -> Any:
    return ctypes.PYFUNCTYPE(kind)(ctypes.cast(getattr(raw, name), Handle).value or 0)


@cache
def _room(kind: Any, count: int, pointers: int) -> tuple[NDArray[Any], list[list[object]]]:
    """A buffer for the answers to a batch of calls, and the pointers into it that each call is to be given."""
    room, size = (kind * count * _BATCH)(), ctypes.sizeof(kind)
    starts = [range(place * size, ctypes.sizeof(room), count * size) for place in range(pointers)]
    return np.ctypeslib.as_array(room), [[ctypes.byref(room, start) for start in some] for some in starts]
