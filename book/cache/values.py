"""Plain data in the cache, as JSON. Unlike a pickle, it can name nothing to call but our own named tuples."""

import json
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, cast

from hitoribook.book.cache.entries import recall, remember

_SCALARS = (int, str, bool, type(None))
_CONTAINERS: dict[str, Callable[..., object]] = {
    "list": list,
    "frozenset": frozenset,
    "dict": dict,
    "range": lambda bounds: range(*bounds),
}


def recall_value(key: str, default: object) -> Any:
    try:
        return _revived(json.loads(recall(key) or ""))
    except (ValueError, TypeError, LookupError):
        return default


def remember_value(key: str, value: object) -> None:
    """Whole numbers, text, None, ranges, tuples, lists, frozensets, dicts and named tuples."""
    remember(key, json.dumps(_plain(value), separators=(",", ":")).encode())


def _plain(value: Any) -> object:
    kind = type(value)
    if kind in _SCALARS:
        return value
    if kind is range:
        return {"range": [value.start, value.stop, value.step]}
    parts = [part if type(part) is int else _plain(part) for part in (value.items() if kind is dict else value)]
    if kind is tuple:
        return parts
    return {kind.__name__ if kind.__name__ in _CONTAINERS else f"{kind.__module__}:{kind.__name__}": parts}


def _revived(value: Any) -> Any:
    if type(value) is list:
        return tuple([part if type(part) in _SCALARS else _revived(part) for part in value])
    if type(value) is dict:
        [(name, parts)] = value.items()
        return _maker(name)(_revived(parts))
    return value


@cache
def _maker(name: str) -> Callable[..., object]:
    if name in _CONTAINERS:
        return _CONTAINERS[name]
    module, kind = name.split(":")
    record: Any = vars(sys.modules[module])[kind]
    if not (module.startswith("hitoribook.") and issubclass(record, tuple) and hasattr(record, "_make")):
        raise TypeError(f"{name} is none of our named tuples")
    return cast(Callable[..., object], record._make)
