"""From a spec's settings to a Book: the defaults, the checks between settings, and `puzzles_from`."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from hashlib import sha256
from pathlib import Path
from typing import Any

from hitoribook.book.files import is_yaml, same_file
from hitoribook.book.model import SEEDS, Book, CoverDesign
from hitoribook.book.printers import Printer
from hitoribook.book.spec import values
from hitoribook.book.spec.chapters import read_chapters
from hitoribook.book.spec.editions import Lender, edition_of
from hitoribook.book.spec.languages import find_language, shipped_codes
from hitoribook.book.spec.layers import Layers, link_fault, read_layers
from hitoribook.book.spec.mistakes import Mistakes, UnusableValueError
from hitoribook.book.spec.profiles import THEMES, load_printer, with_binding
from hitoribook.book.spec.settings import BookSettings, CoverSettings, FontSettings
from hitoribook.book.spec.validation import SpecFile
from hitoribook.book.spec.values import locate
from hitoribook.book.units import Trim
from hitoribook.generator.errors import HitoriError

DEFAULT_PRINTER, DEFAULT_TRIM = "kdp", Trim(6.0, 9.0)
_ROUNDING = 1e-5  # of millimetres, in inches
# Every other setting goes into the Book's field of the same name, as it is stated.
_WORKED_OUT = {
    *("extends", "title", "out", "seed", "printer", "trim", "spine", "language", "margins", "dates"),
    *("published", "avoid", "theme", "cover", "fonts", "chapters", "puzzles_from", "per_page", "cell_size", "answers"),
}


def load_book(path: str | Path) -> Book:
    """Read and check a spec. Raises HitoriError with every mistake that it has."""
    book, mistakes = read_draft(Path(path))
    if mistakes or not book:
        raise mistakes.error()
    return book


def read_draft(path: Path) -> tuple[Book | None, Mistakes]:
    """A spec as far as it could be read. Where a setting has a mistake, the book has the default."""
    mistakes = Mistakes()
    try:
        return _load([path], mistakes, {}), mistakes
    except HitoriError as error:
        mistakes.absorb(error)
        return None, mistakes


def _load(trail: list[Path], mistakes: Mistakes, loaded: dict[Path, Book]) -> Book:
    """The last book of a trail of editions. It is fit for use only if no mistake was noted."""
    path = trail[-1]
    spec = read_layers(path, mistakes)
    mistakes.faulty |= {str(key[0]) for file in spec.files for key in file.faulty}
    if not spec.get("title") and not spec.is_faulty("title"):
        spec.note("title", "is missing", 'add a line such as "title: Hitori for Rainy Days"')
    printer, language = _printer(spec), _language(spec)
    _check_what_the_printer_allows(spec, printer)
    outs = _usual_outs(path, spec.files[0].settings.out)
    is_for_children = spec.get("audience") == "children"
    book = Book(
        path=path,
        bases=tuple(file.document.path for file in spec.files[1:]),
        out=outs[0],
        usual_outs=outs,
        seed=_seed(spec),
        seed_is_stated=spec.get("seed") is not None,
        title=spec.get("title") or "",
        chapters=(),
        printer=printer,
        trim=spec.get("trim") or DEFAULT_TRIM,
        spine_in=None if printer.knows_spine else spec.get("spine"),
        language=language,
        margins_in=spec.get("margins"),
        first_day=_day(spec, "dates", language),
        published=_day(spec, "published", language),
        avoid=tuple(dict.fromkeys(other for other in spec.get("avoid") or () if not same_file(other, path))),
        theme=spec.get("theme") or (THEMES / "playful.yaml" if is_for_children else None),
        answers=spec.get("answers") or ("black" if is_for_children or spec.get("large_print") else Book.answers),
        cover=_cover(spec),
        fonts=_stated(spec, FontSettings.model_fields, "fonts"),
        places=spec.places(),
        stated=spec.as_typed(),
        profile=_profile(spec),
        isbn_is_inherited=bool(spec.get("isbn")) and spec.stating("isbn") is not spec.files[0],
        **_stated(spec, BookSettings.model_fields.keys() - _WORKED_OUT),
    )
    book, per_page, cell = _with_chapters(book, spec, trail, loaded), spec.get("per_page"), spec.get("cell_size")
    chapters = (replace(one, per_page=one.per_page or per_page, cell_in=one.cell_in or cell) for one in book.chapters)
    return replace(book, chapters=tuple(chapters))


def _usual_outs(spec: Path, stated: Path | None) -> tuple[Path, ...]:
    default = Path("output", spec.stem)
    if stated or same_file(default, spec.parent / default):
        return (stated or default,)
    return default, spec.parent / default


def _stated(spec: Layers, names: Iterable[str], *section: str) -> dict[str, Any]:
    stated = {name: value for name in names if (value := spec.get(*section, name)) not in (None, "")}
    return {name: tuple(filter(None, value)) if isinstance(value, list) else value for name, value in stated.items()}


def _seed(spec: Layers) -> int:
    """The cover's design is drawn from it too, so books that state none should not all have the same."""
    if (stated := spec.get("seed")) is not None:
        return int(stated)
    identity = "\n".join(str(spec.get(name) or "") for name in ("title", "author", "volume"))
    return int.from_bytes(sha256(identity.encode()).digest()) % SEEDS


def _printer(spec: Layers) -> Printer:
    printer: Printer = spec.get("printer") or load_printer(DEFAULT_PRINTER)
    try:
        return with_binding(printer, spec.get("binding") or Book.binding)
    except HitoriError as error:
        if not spec.is_faulty("printer"):
            spec.mistakes.add(spec.place("binding"), error.problems[0].message, error.problems[0].hint)
        return printer


def _profile(spec: Layers) -> Path | None:
    file = spec.stating("printer")
    typed = str(file.document.values.get("printer")) if file else ""
    return locate(typed, file.document.path.parent, "any") if file and is_yaml(typed.strip()) else None


def _cover(spec: Layers) -> CoverDesign:
    cover = CoverDesign(**_stated(spec, CoverSettings.model_fields, "cover"))
    if cover.wrap and cover.picture:
        message = "cover.wrap is the whole cover, and leaves no place for cover.picture"
        spec.mistakes.add(spec.place("cover", "wrap"), message, "keep one of them")
    return cover


def _check_what_the_printer_allows(spec: Layers, printer: Printer) -> None:
    price, margins = spec.get("price"), spec.get("margins")
    trim, paper = spec.get("trim") or DEFAULT_TRIM, spec.get("paper") or Book.paper
    if price and price.amount > (most := printer.highest_price.get(price.currency, price.amount)):
        spec.note("price", f"is more than {printer.name} allows", f"its highest is {most} {price.currency}")
    if spec.is_faulty("printer"):
        return
    if not (printer.prints(trim) or spec.is_faulty("trim")):
        sizes = f"from {' to '.join(printer.trim_range)}" if printer.trim_range else ", ".join(printer.trims)
        place = spec.place("trim" if spec.stating("trim") else "printer")
        spec.mistakes.add(place, f"trim {trim} is not a size that {printer.name} prints", f"it prints {sizes}")
    if paper not in printer.papers:
        hint = f"write {' or '.join(printer.papers)}; a profile of your own needs {paper} wherever kdp.yaml has it"
        spec.note("paper", f"is {paper}, for which the profile of {printer.name} lacks figures", hint)
    if margins is not None and margins < printer.margin - _ROUNDING:
        least = f"{printer.margin:g}in ({printer.margin * 25.4:g}mm)"
        spec.note("margins", f"is less than {printer.name} allows", f"its least is {least}")


def _language(spec: Layers) -> str:
    try:
        return find_language(spec.get("language") or Book.language, spec.get("templates"))
    except UnusableValueError as error:
        if not spec.is_faulty("templates"):
            spec.note("language", error.complaint, error.hint)
        return Book.language


def _day(spec: Layers, name: str, language: str) -> date | None:
    """A translation may extend a spec whose dates are in another of our languages."""
    try:
        return values.day(typed, [language, *shipped_codes()]) if (typed := spec.get(name)) else None
    except UnusableValueError as error:
        spec.note(name, error.complaint, error.hint)
        return None


def _with_chapters(book: Book, spec: Layers, trail: list[Path], loaded: dict[Path, Book]) -> Book:
    """The nearest file that has either `chapters` or `puzzles_from` decides."""
    for file in spec.files:
        stated = file.settings
        if stated.chapters:
            if stated.puzzles_from:
                message = "puzzles_from stands in place of chapters, but this file has both"
                spec.mistakes.add(file.document.place(("puzzles_from",)), message, "remove one of them")
            first_day = book.first_day or (date.min if spec.get("dates") or spec.is_faulty("dates") else None)
            return replace(book, chapters=read_chapters(file, spec.mistakes, first_day))
        if stated.puzzles_from:
            return _edition(book, file, spec, trail, loaded)
        if file.faulty & {("chapters",), ("puzzles_from",)}:
            return book
    if spec.complete:
        complaint = "is empty" if spec.stating("chapters") else "is missing"
        spec.note("chapters", complaint, "a book needs at least one, as in: chapters: [{difficulty: easy, count: 20}]")
    return book


def _edition(book: Book, file: SpecFile, spec: Layers, trail: list[Path], loaded: dict[Path, Book]) -> Book:
    lenders, entries = [], file.settings.puzzles_from or []
    for index, choice in enumerate(entries):
        place = file.document.place(("puzzles_from", index))
        if not choice.spec:
            spec.mistakes.add(place, f"puzzles_from[{index + 1}] needs spec", "name the book, as in {spec: book.yaml}")
        elif fault := link_fault(trail, choice.spec):
            spec.mistakes.add(place, f"puzzles_from {fault}", "name the spec that has the chapters")
        else:
            if choice.spec not in loaded:
                loaded[choice.spec] = _load([*trail, choice.spec], spec.mistakes, loaded)
            lenders.append(Lender(loaded[choice.spec], choice, place))
    return edition_of(lenders, book, spec) if len(lenders) == len(entries) else book
