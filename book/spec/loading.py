"""From a spec's settings to a Book: the defaults, the checks between settings, and `puzzles_from`."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from hitoribook.book.model import FONT_ROLES, SEEDS, Book, CoverDesign
from hitoribook.book.printers import Paper, Printer, Trim
from hitoribook.book.spec.chapters import read_chapters
from hitoribook.book.spec.languages import find_language
from hitoribook.book.spec.layers import Layers, link_fault, read_layers
from hitoribook.book.spec.mistakes import Mistakes, UnusableValueError
from hitoribook.book.spec.paths import same_file
from hitoribook.book.spec.profiles import load_printer
from hitoribook.generator.errors import HitoriError

DEFAULT_PRINTER, DEFAULT_TRIM = "kdp", Trim(6.0, 9.0)
_AS_STATED = ("subtitle", "author", "volume", "published", "isbn")
_AS_STATED_DESIGN = ("large_print", "hints", "answers", "templates")
_LISTS = ("front_pages", "back_pages", "words")


def load_book(path: str | Path) -> Book:
    """Read and check a spec. Raises HitoriError with every mistake that it has."""
    mistakes = Mistakes()
    try:
        book = _load([Path(path)], mistakes)
    except HitoriError as error:
        mistakes.absorb(error)
        raise mistakes.error() from None
    if mistakes:
        raise mistakes.error()
    return book


def _load(trail: list[Path], mistakes: Mistakes) -> Book:
    """The last book of a trail of editions. It is fit for use only if no mistake was noted."""
    path = trail[-1]
    spec = read_layers(path, mistakes)
    if not spec.get("title") and not spec.is_faulty("title"):
        spec.note("title", "is missing", 'add a line such as "title: Hitori for Rainy Days"')
    printer: Printer = spec.get("printer") or load_printer(DEFAULT_PRINTER)
    book = Book(
        path=path,
        owner=path,
        out=spec.files[0].settings.out or Path("output", path.stem),
        seed=_seed(spec),
        seed_is_stated=spec.get("seed") is not None,
        title=spec.get("title") or "",
        chapters=(),
        printer=printer,
        trim=_trim(spec, printer),
        paper=_paper(spec, printer),
        spine_in=None if printer.spine else spec.get("spine"),
        language=_language(spec),
        avoid=tuple(dict.fromkeys(other for other in spec.get("avoid") or () if not same_file(other, path))),
        cover=CoverDesign(**_stated(spec, ("colour", "text", "picture", "lettering"), "cover")),
        fonts=_stated(spec, FONT_ROLES, "fonts"),
        places=spec.places(),
        **_stated(spec, _AS_STATED + _AS_STATED_DESIGN),
    )
    lists: dict[str, Any] = {name: tuple(filter(None, entries)) for name, entries in _stated(spec, _LISTS).items()}
    return _with_chapters(replace(book, **lists), spec, trail)


def _stated(spec: Layers, names: tuple[str, ...], *section: str) -> dict[str, Any]:
    return {name: value for name in names if (value := spec.get(*section, name)) not in (None, "")}


def _seed(spec: Layers) -> int:
    """Without a stated seed, different books must still get different puzzles."""
    if (stated := spec.get("seed")) is not None:
        return int(stated)
    identity = "\n".join(str(spec.get(name) or "") for name in ("title", "author", "volume"))
    return int.from_bytes(sha256(identity.encode()).digest()) % SEEDS


def _trim(spec: Layers, printer: Printer) -> Trim:
    trim: Trim = spec.get("trim") or DEFAULT_TRIM
    if not (printer.prints(trim) or spec.is_faulty("printer") or spec.is_faulty("trim")):
        sizes = f"from {' to '.join(printer.trim_range)}" if printer.trim_range else ", ".join(printer.trims)
        place = spec.place("trim" if spec.stating("trim") else "printer")
        spec.mistakes.add(place, f"trim {trim} is not a size that {printer.name} prints", f"it prints {sizes}")
    return trim


def _paper(spec: Layers, printer: Printer) -> Paper:
    paper: Paper = spec.get("paper") or Book.paper
    if paper not in printer.papers and not spec.is_faulty("printer"):
        hint = f"write {' or '.join(printer.papers)}; a profile of your own needs {paper} wherever kdp.yaml has it"
        spec.note("paper", f"is {paper}, for which the profile of {printer.name} lacks figures", hint)
    return paper


def _language(spec: Layers) -> str:
    try:
        return find_language(spec.get("language") or Book.language, spec.get("templates"))
    except UnusableValueError as error:
        if not spec.is_faulty("templates"):
            spec.note("language", error.complaint, error.hint)
        return Book.language


def _with_chapters(book: Book, spec: Layers, trail: list[Path]) -> Book:
    """The nearest file that has either `chapters` or `puzzles_from` decides."""
    for file in spec.files:
        stated = file.settings
        if stated.chapters:
            if stated.puzzles_from:
                message = "puzzles_from stands in place of chapters, but this file has both"
                spec.mistakes.add(file.document.place(("puzzles_from",)), message, "remove one of them")
            return replace(book, chapters=read_chapters(file, spec.mistakes))
        if stated.puzzles_from:
            if fault := link_fault(trail, stated.puzzles_from):
                hint = "name the spec that has the chapters"
                spec.mistakes.add(file.document.place(("puzzles_from",)), f"puzzles_from {fault}", hint)
                return book
            return _edition_of(_load([*trail, stated.puzzles_from], spec.mistakes), book, spec)
        if file.faulty & {("chapters",), ("puzzles_from",)}:
            return book
    if spec.complete:
        complaint = "is empty" if spec.stating("chapters") else "is missing"
        spec.note("chapters", complaint, "a book needs at least one, as in: chapters: [{difficulty: easy, count: 20}]")
    return book


def _edition_of(original: Book, book: Book, spec: Layers) -> Book:
    if spec.stating("avoid") is spec.files[0]:
        for other in book.avoid:
            if not any(same_file(other, known) for known in (*original.avoid, original.owner, original.path)):
                complaint = f"cannot keep out the puzzles of {other.name}, since this edition takes its own as they are"
                spec.note("avoid", complaint, f"list it under avoid in {original.owner}")
    same_language = original.language == book.language
    chapters = (replace(one, per_page=None, title=one.title if same_language else None) for one in original.chapters)

    def is_borrowed(setting: str) -> bool:
        return setting.split("[")[0] in ("chapters", "seed", "avoid")

    places = {setting: place for setting, place in book.places.items() if not is_borrowed(setting)}
    places |= {setting: place for setting, place in original.places.items() if is_borrowed(setting)}
    return replace(
        book,
        chapters=tuple(chapters),
        seed=original.seed,
        seed_is_stated=original.seed_is_stated,
        avoid=original.avoid,
        owner=original.owner,
        places=places,
    )
