"""Jinja's sandbox, with a limit on the work that a template may do.

Work is counted, not timed, so a template gets the same verdict on every machine and in any thread.
"""

import inspect
import math
import operator
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any

from jinja2 import Environment, StrictUndefined, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

STEPS, STEPS_PER_PUZZLE = 2_000_000, 2_000  # printing a character is one step
_TURN = 10  # steps for a turn of a loop, a call, a filter or an operator
_OPERATORS = {"+": operator.add, "*": operator.mul, "%": operator.mod, "**": operator.pow}
_PADDERS = {"center", "ljust", "rjust", "zfill", "expandtabs", "indent", "tojson", "batch", "slice", "to_bytes"}
_FORMAT_WIDTHS = re.compile(r"%(?:\(\w*\))?([-+ #.*\d]+)|\{[^{}:]*:([^}]*)")
_SEQUENCES = (str, bytes, list, tuple, range)
_PARSER = Environment(trim_blocks=True, lstrip_blocks=True)
_parsed: dict[str, nodes.Template] = {}


def parse_template(source: str) -> nodes.Template:
    """For a look at a Markdown template. The tree is kept to be compiled, which saves parsing, and alters it."""
    _parsed[source] = _PARSER.parse(source)
    return _parsed[source]


class OverrunError(Exception):
    """A template has used up its steps."""


class Meter:
    def __init__(self) -> None:
        self.limit, self._spent = STEPS, 0

    @contextmanager
    def allowing(self, puzzles: int = 0) -> Iterator[None]:
        """A fresh allowance. What it spends also counts against the one around it, if there is one."""
        limit, spent = self.limit, self._spent
        self.limit, self._spent = STEPS + STEPS_PER_PUZZLE * puzzles, 0
        try:
            yield
        finally:
            self.limit, self._spent = limit, spent + self._spent

    def spend(self, steps: int) -> None:
        self._spent += steps
        if self._spent > self.limit:
            raise self.overrun()

    def make(self, size: int) -> None:
        """Pay for a value. Copying is quick, so only a value that is too large by itself costs much."""
        self.spend(size if size > self.limit else _TURN + size // 100)

    def overrun(self) -> OverrunError:
        return OverrunError(f"it does not end within the limit of {self.limit:,} steps")


class Sandbox(ImmutableSandboxedEnvironment):
    def __init__(
        self, meter: Meter, filters: Mapping[str, Callable[..., Any]], printed: Callable[[Any], str], **options: Any
    ) -> None:
        """`printed` turns a value into the text that stands for it."""
        # Jinja's optimiser takes longer than it saves in the one run that most templates get.
        super().__init__(
            undefined=StrictUndefined, optimized=False, finalize=lambda value: self._paid(printed(value)), **options
        )
        self._meter = meter
        every = {**self.filters, **filters, **_OPERATORS, "(value)": lambda value: value, "(loop)": self._turns}
        self.filters = {name: self._metered(name, function) for name, function in every.items()}

    def compile(self, source: Any, name: Any = None, filename: Any = None, *args: Any, **kwargs: Any) -> Any:
        parsed = _parsed.pop(source, None) if self.trim_blocks else None
        tree = _Metering(self).visit(parsed or self.parse(source, name, filename))
        # Jinja works out constants now. One that overruns is left for the run, which knows the line.
        meter, self._meter = self._meter, Meter()
        try:
            return super().compile(tree, name, filename, *args, **kwargs)
        finally:
            self._meter = meter

    def get_template(self, *args: Any, **kwargs: Any) -> Any:
        self._meter.spend(_TURN)  # includes can multiply without a loop or a call
        return super().get_template(*args, **kwargs)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if inspect.isroutine(function):
            owner = getattr(inspect.unwrap(function), "__self__", None)
            self._meter.make(_forecast(function.__name__, [owner, *args, *kwargs.values()]))
        result = super().call(context, function, *args, **kwargs)
        self._meter.make(_size(result))
        return result

    def concat(self, pieces: Iterable[str]) -> str:
        """Joins the output of a template or a macro."""
        kept, length = [], 0
        for piece in pieces:
            kept.append(piece)
            length += len(piece)
            if length > self._meter.limit:
                if isinstance(pieces, Generator):
                    pieces.throw(self._meter.overrun())  # so that the traceback holds the template's line
                raise self._meter.overrun()
        return "".join(kept)

    def _paid(self, text: str) -> str:
        self._meter.spend(len(text))
        return text

    def _turns(self, items: Iterable[object]) -> Iterator[object]:
        for item in items:
            self._meter.spend(_TURN)
            yield item

    def _metered(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        first = int(hasattr(function, "jinja_pass_arg"))  # such a filter is given Jinja's context before its value

        @wraps(function)
        def metered(*args: Any, **kwargs: Any) -> Any:
            if size := _forecast(name, [*args[first:], *kwargs.values()]):
                self._meter.make(size)
            result = function(*args, **kwargs)
            self._meter.make(_size(result))
            return result

        return metered


class _Metering(NodeTransformer):
    """Sends loops and operators through filters.

    The sandbox's own hook for operators would stop Jinja from working out `{{ "-" * 3 }}` in advance, and such a
    constant, unlike a value, counts as Markdown.
    """

    def __init__(self, environment: Environment) -> None:
        self._environment = environment

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        node.environment = self._environment
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "(loop)")
        elif isinstance(node, nodes.Concat):
            return _filtered(node, "(value)")
        elif isinstance(node, nodes.BinExpr) and node.operator in _OPERATORS:
            return _filtered(node.left, node.operator, node.right)
        return node


def _filtered(node: nodes.Node, name: str, *args: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, list(args), [], None, None, lineno=node.lineno, environment=node.environment)


def _size(value: object) -> int:
    if isinstance(value, int):
        return _number_size(value.bit_length())
    return len(value) if isinstance(value, _SEQUENCES) else 0


def _number_size(bits: int) -> int:
    """Long division takes time with the square of the length."""
    return (bits // 64) ** 2


def _forecast(name: str, values: Sequence[Any]) -> int:
    """The size of the result, for the operations that could not be stopped once begun. `values[0]` is operated on."""
    match name, values:
        case "**", [int(base), int(power)] if abs(base) > 1 and power > 0:
            return _number_size(base.bit_length() * power)
        case "*", [int(times), items] | [items, int(times)] if isinstance(items, _SEQUENCES):
            return len(items) * max(times, 0)
        case "round", _:
            return _number_size(4 * sum(_numbers(values[1:])))
        case "%" | "format" | "format_map", [str(form), *given]:
            widths = " ".join(map("".join, _FORMAT_WIDTHS.findall(form)))
            given = list(given[0]) if given and isinstance(given[0], tuple) else given
            passed = _numbers(given) if "*" in widths or "{" in widths else []
            return sum(map(int, re.findall(r"\d+", widths))) + sum(passed)
        case "replace", [str(text), str(old), str(new), *_]:
            return text.count(old) * len(new)
        case "join", [one, other, *_]:
            return _size(one) * _size(other)
        case "generate_lorem_ipsum", _:
            return 500 * math.prod(filter(None, _numbers(values)))
    return sum(_numbers(values[1:])) if name in _PADDERS else 0


def _numbers(values: Iterable[object]) -> list[int]:
    return [abs(value) for value in values if isinstance(value, int)]
