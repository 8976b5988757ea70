"""The settings that one spec file may state, and the kinds of value that they have. The JSON Schema is made from these.

All are optional here, since another file may supply them through `extends`; None means "not stated".
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainValidator, ValidationInfo, WithJsonSchema

from hitoribook.book.model import AnswerStyle, Audience, FrontDesign, LetteringPlace, Teaching
from hitoribook.book.printers import Binding, Paper, Printer
from hitoribook.book.spec import limits, values
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.book.spec.profiles import THEMES, load_printer, printer_names, theme_names
from hitoribook.book.spec.values import PathKind, locate
from hitoribook.book.spec.yaml_file import QUOTE_IT
from hitoribook.book.units import Money, Trim
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.levels import DIFFICULTIES, MOST_STARS, Difficulty
from hitoribook.generator.messages import did_you_mean, printable, quoted
from hitoribook.generator.model import (
    DRILL_STARS,
    MAX_GENERATED_SIDE,
    MAX_SYMBOLS,
    MIN_SIDE,
    MOTIFS,
    Bounds,
    Drill,
    Motif,
)

T = TypeVar("T")

STRING = {"type": "string"}
ANY_SCALAR = {"type": ["string", "number", "boolean"]}


class Read:
    """Annotates a type with the function that reads it and with what an editor should accept for it."""

    def __init__(self, read: Callable[..., Any], schema: Mapping[str, Any], *, with_folder: bool = False) -> None:
        self.read, self.schema, self.with_folder = read, schema, with_folder

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        annotations = PlainValidator(self._validate), WithJsonSchema(dict(self.schema))
        return handler.generate_schema(Annotated[Any, *annotations])

    def _validate(self, value: object, info: ValidationInfo) -> Any:
        if not isinstance(value, str):
            found = "a list" if isinstance(value, list) else "a set of settings" if value is not None else "empty"
            raise UnusableValueError(f"must be a single value, but is {found}", QUOTE_IT if value else "fill it in")
        return self.read(value, info.context) if self.with_folder else self.read(value)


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


def length(examples: str, wanted: str = "a length") -> Read:
    return Read(partial(values.length, examples=examples, wanted=wanted), {"type": ["string", "number"]})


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


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _as_lender(value: object) -> object:
    return {"spec": value} if isinstance(value, str) else value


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


_AN_END = whole(0, 10**6).schema
_SPAN_SCHEMA = {"type": ["array", "integer", "string"], "items": _AN_END, "minItems": 1, "maxItems": 2, "minimum": 0}
_FLAG_SCHEMA = {"anyOf": [{"enum": [True, False, 1, 0]}, _any_case(*values.FLAGS)]}
SIZE_SCHEMA = {"type": ["integer", "string"], "minimum": MIN_SIDE, "maximum": MAX_GENERATED_SIDE}
OneLine = Annotated[str, Read(values.line, ANY_SCALAR)]
Flag = Annotated[bool, Read(partial(values.choice, meanings=values.FLAGS), _FLAG_SCHEMA)]
Side = Annotated[int, whole(MIN_SIDE, MAX_GENERATED_SIDE)]
LeastAndMost = Annotated[Bounds, Read(values.span, _SPAN_SCHEMA), BeforeValidator(_ends_joined)]
Colour = Annotated[str, Read(values.colour, {"type": ["string", "number"]})]
Day = Annotated[str, Read(values.line, {"type": ["string", "integer"]})]  # read once the language is known
File = Annotated[Path, path("file")]
CellSize = Annotated[float, length("20mm or 0.75in")]
PerPage = Annotated[int, whole(1, 100)]
OneOrMany = Annotated[list[T], BeforeValidator(_one_or_many)]
Cycle = Annotated[list[T], BeforeValidator(_filled), BeforeValidator(_one_or_many)]


def _about(description: str, *examples: object) -> Any:
    return Field(default=None, description=description, examples=list(examples) or None)


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class ChapterSettings(Settings):
    """A chapter needs `difficulty` or `stars`, and `count` or `months`; or else `source`."""

    id: Annotated[str, Read(values.chapter_id, ANY_SCALAR)] | None = _about(
        "Names the chapter in commands and its file of kept puzzles. Defaults to the difficulty: hard, hard-2, …"
    )
    title: OneLine | None = _about("The chapter's heading.")
    part: OneLine | None = _about("Starts a part of this title, which runs until the next chapter that names another.")
    intro: File | None = _about("A Markdown file to print on the chapter's opener, in place of our text.")
    difficulty: Cycle[Annotated[Difficulty, choice(*DIFFICULTIES)]] | None = _about(
        "The level of every puzzle, or a list that repeats through the chapter."
    )
    stars: Cycle[Annotated[int, whole(1, MOST_STARS)]] | None = _about(
        "The stars of every puzzle, or a list. Without a difficulty, 1 is Easy, 2 Medium, 3 and 4 Hard, and 5 Expert."
    )
    motif: Annotated[Motif, choice(*MOTIFS)] | None = _about(
        "A design that the numbers of every puzzle show. With mixed, the motifs take turns, with plain puzzles between."
    )
    featuring: Annotated[Drill, choice(*DRILL_STARS)] | None = _about(
        "Makes a drill: every puzzle needs this pattern at a stall. For Hard and Expert."
    )
    count: Annotated[int, whole(1, limits.MOST_PUZZLES)] | None = _about("How many puzzles.")
    months: Annotated[int, whole(1, limits.MOST_MONTHS)] | None = _about(
        "In a dated book, in place of count: a chapter for each of so many months. A list of seven starts on Monday."
    )
    warm_up: Annotated[int, whole(1, limits.MOST_PUZZLES)] | None = _about(
        "So many of the first puzzles are Easy, and of the smallest size, whatever the lists say."
    )
    size: Cycle[Annotated[tuple[int, int], Read(values.size, SIZE_SCHEMA)]] | None = _about(
        "Rows x columns, or a list of sizes that repeats through the chapter.", 8, "8x10"
    )
    rows: Side | None = _about("Defaults to 8.")
    cols: Side | None = _about("Defaults to 8.")
    symbols: Annotated[int, whole(1, MAX_SYMBOLS)] | None = _about(
        "Numbers run from 1 to this. Defaults to the longer side."
    )
    passes: LeastAndMost | None = _about("The least and the most passes that a solve takes.", [6, 9])
    trials: LeastAndMost | None = _about("The least and the most breakthroughs that a Hard puzzle needs.", [2, 5])
    per_page: PerPage | None = _about("Puzzles a page. Defaults to the book's.")
    cell_size: CellSize | None = _about("The side of a puzzle's cell. Defaults to the book's.", "20mm")
    source: File | None = _about("A file of your own puzzles, in place of difficulty and count.")
    credit: OneLine | None = _about("Who set the chapter's puzzles.")


class LenderSettings(Settings):
    """A book whose puzzles are printed again."""

    spec: File | None = _about("Its spec.")
    chapters: Cycle[OneLine] | None = _about("The ids of the chapters to take, in print order. Defaults to all.")
    take: Annotated[int, whole(1, limits.MOST_PUZZLES)] | None = _about("So many from each chapter, spread over it.")
    part: OneLine | None = _about("The title of the part that it becomes.")


AMERICAN_NAMES = {"color": "colour", "lettering_color": "lettering_colour"}  # of the cover's settings


class CoverSettings(Settings):
    """The cover's design."""

    colour: Colour | None = _about("A colour's name, or its hex code in quotes.", "#1f4e5f", "navy")
    text: Annotated[str, Read(values.prose, ANY_SCALAR)] | None = _about("For the back, in Markdown.")
    slogan: OneLine | None = _about("The headline on the back.")
    design: Annotated[FrontDesign, choice(*get_args(FrontDesign))] | None = _about(
        "How the front is arranged. By default it follows from the series, or else from the title."
    )
    count: Flag | None = _about("False leaves the number of puzzles off the front.")
    levels: Flag | None = _about("False leaves the levels off the front.")
    picture: File | None = _about("Your own picture for the front, at 300 dpi or more.")
    lettering: Flag | None = _about("False leaves the front to a picture that carries its own title. Defaults to true.")
    lettering_place: (
        Annotated[LetteringPlace, choice(*get_args(LetteringPlace), centre="middle", center="middle")] | None
    ) = _about("Where the title stands on the picture. Defaults to top.")
    lettering_colour: Colour | None = _about("Of the lettering on the picture. Defaults to white or black, to suit it.")
    wrap: Annotated[Path, Read(read_wrap, STRING, with_folder=True)] | None = _about(
        "A designer's picture of back, spine and front. `hitoribook build --guide` gives its size."
    )
    icc: File | None = _about("Your printer's CMYK colour profile, through which the cover's colours are converted.")


class FontSettings(Settings):
    """Your own font files, by role."""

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
    publisher: OneLine | None = _about("The imprint, for the title page, copyright page, spine and back.")
    series: OneLine | None = _about("The name of the series, for the same places.")
    logo: File | None = _about("The publisher's mark, for the same places. A PNG may be transparent.")
    volume: Annotated[int, whole(1, 9999)] | None = _about("The book's number in a series.")
    edition: Annotated[int, whole(1, 999)] | None = _about(
        "Printed on the copyright page. Raising it allows the changes to puzzles that a published book refuses."
    )
    language: OneLine | None = _about("The language of the book's text. Defaults to en.", "en", "en-US", "de")
    seed: Annotated[int, whole(0, 2**64 - 1)] | None = _about(
        "Another seed gives other puzzles. So does another title, subtitle, author, series, volume or year of dates."
    )
    out: Annotated[Path, path("any")] | None = _about(
        "The folder that this book is built into. Defaults to output/<the spec's name>. Not passed on by extends."
    )
    published: Day | None = _about("The copyright year and the PDF's dates.", "2027-03-01", 2027)
    trim: Annotated[Trim, Read(values.trim, STRING)] | None = _about(
        "The page's width x height, in inches unless stated. Defaults to 6x9.", "6x9", "8.5x11", "A5", "148x210mm"
    )
    printer: Annotated[Printer, Read(read_printer, STRING, with_folder=True)] | None = _about(
        "Whose rules the files meet, or a profile's YAML file. Defaults to kdp.", *printer_names()
    )
    binding: Annotated[Binding, choice(*get_args(Binding), hardback="hardcover", spiral="coil")] | None = _about(
        "Defaults to paperback. Hardcover is for kdp and lulu, and coil for lulu."
    )
    paper: Annotated[Paper, choice("white", "cream", "groundwood", creme="cream")] | None = _about(
        "Defaults to white. Groundwood needs a printer that has figures for it, such as kdp."
    )
    spine: Annotated[float, length("0.25in or 6.4mm", "a width")] | None = _about(
        "The spine's width. Used only for a printer that publishes no formula, such as ingramspark.", "0.25in"
    )
    isbn: Annotated[str, Read(values.isbn, {"type": ["string", "integer"]})] | None = _about(
        "With or without hyphens. Puts a barcode on the cover. With extends, state this book's own, or none."
    )
    price: Annotated[Money, Read(values.price, STRING)] | None = _about(
        "The list price before VAT. The upload sheet then estimates the royalty.", "9.99 USD", "£7.99", "9,99 €"
    )
    theme: Annotated[Path, Read(read_theme, STRING, with_folder=True)] | None = _about(
        "The design of the cover and the pages, or a theme's YAML file. Defaults to classic, or playful for children.",
        *theme_names(),
    )
    large_print: Flag | None = _about("Sets the type at 18 pt. Defaults to false.")
    hints: Flag | None = _about("Adds a section of hints before the answers. Defaults to false.")
    answers: Annotated[AnswerStyle, choice(*get_args(AnswerStyle), gray="grey")] | None = _about(
        "How answers are shaded. Compact ones have no numbers. Defaults to grey, or black for children and large print."
    )
    lessons: Annotated[Teaching, choice(*get_args(Teaching))] | None = _about("How much is taught. Defaults to full.")
    audience: Annotated[Audience, choice(*get_args(Audience), kids="children")] | None = _about(
        "Children get a text of their own and large cells. Defaults to adults."
    )
    openers: Flag | None = _about("False leaves out the page that opens each chapter. Defaults to true.")
    dates: Day | None = _about("Gives each puzzle a day, starting with this one.", "2027-01-01")
    cell_size: CellSize | None = _about("The side of a puzzle's cell. Defaults to what suits the page.", "20mm")
    per_page: PerPage | None = _about("Puzzles a page. Defaults to as many as fit.")
    margins: Annotated[float, length("0.375in or 10mm")] | None = _about(
        "Top, bottom and outside, and the inside where the printer allows.", "0.375in"
    )
    counters: Flag | None = _about(
        "Numbers the rows and columns of every puzzle, or of none. By default, large ones get them if there are hints."
    )
    cover: CoverSettings | None = None
    fonts: FontSettings | None = None
    front_pages: OneOrMany[File] | None = _about("Markdown files to print at the front, such as a dedication.")
    back_pages: OneOrMany[File] | None = _about("Markdown files to print at the back.")
    templates: Annotated[Path, path("folder")] | None = _about("A folder whose templates replace the built-in ones.")
    words: OneOrMany[OneLine] | None = _about("Spellings for proof to accept.")
    avoid: OneOrMany[Annotated[Path, path("any")]] | None = _about(
        "The specs of other books, whose puzzles must not come again."
    )
    puzzles_from: Cycle[Annotated[LenderSettings, BeforeValidator(_as_lender)]] | None = _about(
        "In place of chapters: the spec of the book that this is another edition of, or a list of books."
    )
    chapters: list[ChapterSettings] | None = _about("The chapters, in print order.")
