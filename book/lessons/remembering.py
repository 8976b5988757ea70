"""Lessons that a build may take from the disposable cache, as choosing one means solving many puzzles again."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from hitoribook.book.cache.values import recall_value, remember_value

Method = TypeVar("Method", bound=Callable[..., Any])
_UNKNOWN = object()


def remembered(method: Method) -> Method:
    """For a class whose `cache_key` stands for all that its lessons depend on, and is None if there is no cache."""

    @wraps(method)
    def recalling(self: Any, *arguments: str) -> Any:
        if self.cache_key is None:
            return method(self, *arguments)
        key = f"{method.__qualname__}{arguments} {self.cache_key}"
        if (lesson := recall_value(key, _UNKNOWN)) is _UNKNOWN:
            remember_value(key, lesson := method(self, *arguments))
        return lesson

    return cast(Method, recalling)
