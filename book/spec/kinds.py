"""The kinds of value that settings have: how each is read, and what an editor should accept for it."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, PlainValidator, ValidationInfo, WithJsonSchema

from hitoribook.book.printers import Printer
from hitoribook.book.spec import values
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.book.spec.paths import PathKind, locate
from hitoribook.book.spec.profiles import THEMES, load_printer, printer_names, theme_names
from hitoribook.book.spec.yaml_file import QUOTE_IT
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.messages import did_you_mean, printable, quoted
from hitoribook.generator.model import MAX_GENERATED_SIDE, MIN_SIDE, Bounds

T = TypeVar("T")

STRING = {"type": "string"}
LENGTH = {"type": ["string", "number"]}
ANY_SCALAR = {"type": ["string", "number", "boolean"]}


def _text_of(value: object) -> str:
    if not isinstance(value, str):
        found = "a list" if isinstance(value, list) else "a set of settings" if value is not None else "empty"
        raise UnusableValueError(f"must be a single value, but is {found}", QUOTE_IT if value else "fill it in")
    return value


class Read:
    """Annotates a type with the function that reads it and with what an editor should accept for it."""

    def __init__(self, read: Callable[..., Any], schema: Mapping[str, Any], *, with_folder: bool = False) -> None:
        self.read, self.schema, self.with_folder = read, schema, with_folder

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler.generate_schema(
            Annotated[Any, PlainValidator(self._validate), WithJsonSchema(dict(self.schema))]
        )

    def _validate(self, value: object, info: ValidationInfo) -> Any:
        return self.read(_text_of(value), info.context) if self.with_folder else self.read(_text_of(value))


def whole(low: int, high: int) -> Read:
    schema = {"type": ["integer", "string"], "minimum": low, "maximum": high, "pattern": "^\\s*\\+?[0-9][0-9,._ '’]*$"}
    return Read(partial(values.whole, low=low, high=high), schema)


def choice(*words: str, **aliases: str) -> Read:
    meanings = {word: word for word in words} | aliases
    return Read(partial(values.choice, meanings=meanings), {"anyOf": [{"enum": list(words)}, _any_case(*meanings)]})


def _any_case(*words: str) -> dict[str, str]:
    spellings = ("".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spellings)})$"}


def path(kind: PathKind) -> Read:
    return Read(partial(locate, kind=kind), STRING, with_folder=True)


def read_printer(typed: str, folder: Path) -> Printer:
    name = "".join(typed.lower().split()).replace("-", "").removeprefix("amazon")
    if name in printer_names():
        return load_printer(name)
    if not name.endswith((".yaml", ".yml")):
        known = f"write {', '.join(printer_names())}, or the path of a profile's YAML file"
        raise UnusableValueError(f"{quoted(typed)} is not a printer", did_you_mean(name, printer_names()) or known)
    try:
        return load_printer(locate(typed, folder, "file"))
    except HitoriError as error:
        faults = printable("; ".join(str(replace(problem, hint=None)) for problem in error.problems))
        raise UnusableValueError(f"names a profile with mistakes: {faults}", "start from a copy of kdp.yaml") from error


def read_theme(typed: str, folder: Path) -> Path:
    name = typed.strip().lower()
    if name in theme_names():
        return THEMES / f"{name}.yaml"
    if not name.endswith((".yaml", ".yml")):
        known = f"write {', '.join(theme_names())}, or the path of a theme's YAML file"
        raise UnusableValueError(f"{quoted(typed)} is not a theme", did_you_mean(name, theme_names()) or known)
    return locate(typed, folder, "file")


def read_wrap(typed: str, folder: Path) -> Path:
    try:
        return locate(typed, folder, "file")
    except UnusableValueError as error:
        to_start = "if the art is still to be made, leave wrap out and run `hitoribook build --guide`"
        raise UnusableValueError(error.complaint, "; ".join(filter(None, (error.hint, to_start)))) from error


def one_or_many(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _filled(value: object) -> object:
    if value == []:
        raise UnusableValueError("is an empty list", "fill it in, or leave it out")
    return value


def _ends_joined(value: object) -> object:
    if not isinstance(value, list):
        return value
    if len(value) not in (1, 2) or not all(isinstance(end, str) for end in value):
        raise UnusableValueError("must be two numbers, the least and the most", "write [2, 5]")
    return ", ".join(value)


def _span_schema() -> dict[str, Any]:
    end = whole(0, 10**6).schema
    return {"type": ["array", "integer", "string"], "items": end, "minItems": 1, "maxItems": 2, "minimum": 0}


_FLAG_SCHEMA = {"anyOf": [{"enum": [True, False, 1, 0]}, _any_case(*values.FLAGS)]}
SIZE_SCHEMA = {"type": ["integer", "string"], "minimum": MIN_SIDE, "maximum": MAX_GENERATED_SIDE}
OneLine = Annotated[str, Read(values.line, ANY_SCALAR)]
Flag = Annotated[bool, Read(partial(values.choice, meanings=values.FLAGS), _FLAG_SCHEMA)]
Side = Annotated[int, whole(MIN_SIDE, MAX_GENERATED_SIDE)]
LeastAndMost = Annotated[Bounds, Read(values.span, _span_schema()), BeforeValidator(_ends_joined)]
Colour = Annotated[str, Read(values.colour, {"type": ["string", "number"]})]
Day = Annotated[str, Read(values.line, {"type": ["string", "integer"]})]  # read once the language is known
File = Annotated[Path, path("file")]


CellSize = Annotated[float, Read(values.cell_size, LENGTH)]
PerPage = Annotated[int, whole(1, 100)]
OneOrMany = Annotated[list[T], BeforeValidator(one_or_many)]
Cycle = Annotated[list[T], BeforeValidator(_filled), BeforeValidator(one_or_many)]
