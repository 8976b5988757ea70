"""The settings that one spec file may state. The JSON Schema is made from these models.

All are optional here, since another file may supply them through `extends`; None means "not stated".
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationInfo, WithJsonSchema

from hitoribook.book.printers import Paper, Printer, Trim
from hitoribook.book.spec import limits, values
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.book.spec.paths import PathKind, locate
from hitoribook.book.spec.profiles import load_printer, printer_names
from hitoribook.book.spec.syntax import QUOTE_IT
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.levels import DIFFICULTIES, MOST_STARS, Difficulty
from hitoribook.generator.messages import did_you_mean, printable, quoted
from hitoribook.generator.model import DRILL_STARS, MAX_GENERATED_SIDE, MIN_SIDE, MOTIFS, Bounds, Drill, Motif
from hitoribook.generator.search.feasibility import MAX_SYMBOLS

_STRING = {"type": "string"}
_ANY_SCALAR = {"type": ["string", "number", "boolean"]}


def _text_of(value: object) -> str:
    if not isinstance(value, str):
        found = "a list" if isinstance(value, list) else "a set of settings" if value is not None else "empty"
        raise UnusableValueError(f"must be a single value, but is {found}", QUOTE_IT if value else "fill it in")
    return value


class _Read:
    """Annotates a type with the function that reads it and with what an editor should accept for it."""

    def __init__(self, read: Callable[..., Any], schema: Mapping[str, Any], *, with_folder: bool = False) -> None:
        self.read, self.schema, self.with_folder = read, schema, with_folder

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler.generate_schema(
            Annotated[Any, PlainValidator(self._validate), WithJsonSchema(dict(self.schema))]
        )

    def _validate(self, value: object, info: ValidationInfo) -> Any:
        return self.read(_text_of(value), info.context) if self.with_folder else self.read(_text_of(value))


def _whole(low: int, high: int) -> _Read:
    schema = {"type": ["integer", "string"], "minimum": low, "maximum": high, "pattern": "^\\s*\\+?[0-9][0-9,._ '’]*$"}
    return _Read(partial(values.whole, low=low, high=high), schema)


def _choice(*words: str, **aliases: str) -> _Read:
    meanings = {word: word for word in words} | aliases
    return _Read(partial(values.choice, meanings=meanings), {"anyOf": [{"enum": list(words)}, _any_case(*meanings)]})


def _any_case(*words: str) -> dict[str, str]:
    spellings = ("".join(f"[{c.upper()}{c}]" if c.isalpha() else c for c in word) for word in words)
    return {"type": "string", "pattern": f"^({'|'.join(spellings)})$"}


def _path(kind: PathKind) -> _Read:
    return _Read(partial(locate, kind=kind), _STRING, with_folder=True)


def _printer(typed: str, folder: Path) -> Printer:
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


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _ends_joined(value: object) -> object:
    if not isinstance(value, list):
        return value
    if len(value) not in (1, 2) or not all(isinstance(end, str) for end in value):
        raise UnusableValueError("must be two numbers, the least and the most", "write [2, 5]")
    return ", ".join(value)


def _span_schema() -> dict[str, Any]:
    end = _whole(0, 10**6).schema
    return {"type": ["array", "integer", "string"], "items": end, "minItems": 1, "maxItems": 2, "minimum": 0}


_FLAG_SCHEMA = {"anyOf": [{"enum": [True, False, 1, 0]}, _any_case(*values.FLAGS)]}
_SIZE_SCHEMA = {"type": ["integer", "string"], "minimum": MIN_SIDE, "maximum": MAX_GENERATED_SIDE}
OneLine = Annotated[str, _Read(values.line, _ANY_SCALAR)]
Flag = Annotated[bool, _Read(partial(values.choice, meanings=values.FLAGS), _FLAG_SCHEMA)]
Side = Annotated[int, _whole(MIN_SIDE, MAX_GENERATED_SIDE)]
LeastAndMost = Annotated[Bounds, _Read(values.span, _span_schema()), BeforeValidator(_ends_joined)]
File = Annotated[Path, _path("file")]
Files = Annotated[list[File], BeforeValidator(_one_or_many)]


def _about(description: str, *examples: object) -> Any:
    return Field(default=None, description=description, examples=list(examples) or None)


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ChapterSettings(Settings):
    """A chapter needs `difficulty` or `stars`, and `count`; or else `source`."""

    id: Annotated[str, _Read(values.chapter_id, _ANY_SCALAR)] | None = _about(
        "Names the chapter in commands and its file of kept puzzles. Defaults to the difficulty: hard, hard-2, …"
    )
    title: OneLine | None = _about("The chapter's heading.")
    difficulty: Annotated[Difficulty, _choice(*DIFFICULTIES)] | None = _about("The level of every puzzle.")
    stars: Annotated[int, _whole(1, MOST_STARS)] | None = _about(
        "The stars of every puzzle. Without a difficulty, 1 is Easy, 2 Medium, 3 and 4 Hard, and 5 Expert."
    )
    motif: Annotated[Motif, _choice(*MOTIFS)] | None = _about(
        "A design that the numbers of every puzzle show. With mixed, the motifs take turns, with plain puzzles between."
    )
    featuring: Annotated[Drill, _choice(*DRILL_STARS)] | None = _about(
        "Makes a drill: every puzzle needs this pattern at a stall. For Hard and Expert."
    )
    count: Annotated[int, _whole(1, limits.MOST_PUZZLES)] | None = _about("How many puzzles.")
    size: Annotated[tuple[int, int], _Read(values.size, _SIZE_SCHEMA)] | None = _about("Rows x columns.", 8, "8x10")
    rows: Side | None = _about("Defaults to 8.")
    cols: Side | None = _about("Defaults to 8.")
    symbols: Annotated[int, _whole(1, MAX_SYMBOLS)] | None = _about(
        "Numbers run from 1 to this. Defaults to the longer side."
    )
    passes: LeastAndMost | None = _about("The least and the most passes that a solve takes.", [6, 9])
    trials: LeastAndMost | None = _about("The least and the most trials that a Hard puzzle needs.", [2, 5])
    per_page: Annotated[int, _whole(1, 100)] | None = _about("Puzzles a page. Defaults to what fits a pencil.")
    source: File | None = _about("A file of your own puzzles, in place of difficulty and count.")
    credit: OneLine | None = _about("Who set the chapter's puzzles.")


class CoverSettings(Settings):
    """The cover's design."""

    colour: Annotated[str, _Read(values.colour, {"type": ["string", "number"]})] | None = _about(
        "A colour's name, or its hex code in quotes.", "#1f4e5f", "navy"
    )
    text: Annotated[str, _Read(values.prose, _ANY_SCALAR)] | None = _about("For the back. Empty lines part paragraphs.")
    picture: File | None = _about("Your own picture for the front, at 300 dpi or more.")
    lettering: Flag | None = _about("False leaves the front to a picture that carries its own title. Defaults to true.")


class FontSettings(Settings):
    """Your own TrueType files, by role."""

    text: File | None = _about("Running text.")
    text_italic: File | None = _about("Italics in running text.")
    text_bold: File | None = _about("Bold in running text.")
    heading: File | None = _about("Titles and headings.")
    label: File | None = _about("Labels, captions and running heads.")
    label_bold: File | None = _about("Bold in labels.")
    digits: File | None = _about("The numbers in grids.")


class BookSettings(Settings):
    """A Hitori puzzle book. Only `title` and `chapters` are required."""

    extends: File | None = _about("A file of shared settings, which this file adds to and overrides.")
    title: OneLine | None = _about("The book's title, printed as typed.")
    subtitle: OneLine | None = _about("Printed under the title.")
    author: OneLine | None = _about("The author or imprint, who also holds the copyright.")
    volume: Annotated[int, _whole(1, 9999)] | None = _about("The book's number in a series.")
    language: OneLine | None = _about("The language of the book's text. Defaults to en.", "en", "de")
    seed: Annotated[int, _whole(0, 2**64 - 1)] | None = _about(
        "Another seed gives other puzzles. Left out, it is worked out from title, author and volume."
    )
    out: Annotated[Path, _path("any")] | None = _about(
        "The folder that this book is built into. Defaults to output/<the spec's name>. Not passed on by extends."
    )
    published: Annotated[date, _Read(values.day, {"type": ["string", "integer"]})] | None = _about(
        "The copyright year and the PDF's dates.", "2027-03-01", 2027
    )
    trim: Annotated[Trim, _Read(values.trim, _STRING)] | None = _about(
        "The page's width x height, in inches unless stated. Defaults to 6x9.", "6x9", "8.5x11", "A5", "148x210mm"
    )
    printer: Annotated[Printer, _Read(_printer, _STRING, with_folder=True)] | None = _about(
        "Whose rules the files meet, or a profile's YAML file. Defaults to kdp.", *printer_names()
    )
    paper: Annotated[Paper, _choice("white", "cream", "groundwood", creme="cream")] | None = _about(
        "Defaults to white. Groundwood needs a printer that has figures for it, such as kdp."
    )
    spine: Annotated[float, _Read(values.spine, {"type": ["string", "number"]})] | None = _about(
        "The spine's width. Used only for a printer that publishes no formula, such as ingramspark.", "0.25in"
    )
    isbn: Annotated[str, _Read(values.isbn, {"type": ["string", "integer"]})] | None = _about(
        "With or without hyphens. Puts a barcode on the cover."
    )
    large_print: Flag | None = _about("Sets the type at 18 pt. Defaults to false.")
    hints: Flag | None = _about("Adds a section of hints before the answers. Defaults to false.")
    answers: Annotated[Literal["black", "grey"], _choice("black", "grey", gray="grey")] | None = _about(
        "How the answer keys shade their cells. Defaults to black."
    )
    cover: CoverSettings | None = None
    fonts: FontSettings | None = None
    front_pages: Files | None = _about("Markdown files to print at the front, such as a dedication.")
    back_pages: Files | None = _about("Markdown files to print at the back.")
    templates: Annotated[Path, _path("folder")] | None = _about("A folder whose templates replace the built-in ones.")
    words: Annotated[list[OneLine], BeforeValidator(_one_or_many)] | None = _about("Spellings for proof to accept.")
    avoid: Annotated[list[Annotated[Path, _path("any")]], BeforeValidator(_one_or_many)] | None = _about(
        "The specs of other books, whose puzzles must not come again."
    )
    puzzles_from: File | None = _about("In place of chapters: the spec of the book that this is another edition of.")
    chapters: list[ChapterSettings] | None = _about("The chapters, in print order.")
