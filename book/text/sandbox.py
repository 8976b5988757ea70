"""Jinja's sandbox, which also refuses a power or a product that would fill the memory."""

from collections.abc import Sized
from typing import Any

from jinja2 import BytecodeCache, StrictUndefined
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

LARGEST_VALUE = 100_000  # in bits of a number, or items of a text or a list


class _CompiledOnce(BytecodeCache):
    """Compiling is half the work of writing a manuscript, and the preview writes one at each save."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledOnce()


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**"])

    def __init__(self, **options: Any) -> None:
        # Jinja's optimiser takes longer than it saves in the one run that most templates get.
        super().__init__(undefined=StrictUndefined, optimized=False, bytecode_cache=_COMPILED, **options)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if _size_of_result(operator, left, right) > LARGEST_VALUE:
            raise OverflowError(f"the result of {operator} is too large")
        return super().call_binop(context, operator, left, right)


def _size_of_result(operator: str, left: object, right: object) -> int:
    match operator, left, right:
        case "**", int(base), int(power) if abs(base) > 1:
            return base.bit_length() * power
        case "*", int(one), int(other):
            return one.bit_length() + other.bit_length()
        case ("*", int(times), Sized() as items) | ("*", Sized() as items, int(times)):
            return len(items) * times
    return 0
