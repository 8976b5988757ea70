"""Reading each kind of value as people type it. Every reader takes the text and raises UnusableValueError."""

import math
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from itertools import product
from pathlib import Path
from typing import Literal, TypeVar

from hitoribook.book.files import same_file
from hitoribook.book.spec import limits
from hitoribook.book.spec.mistakes import UnusableValueError
from hitoribook.book.units import Money, Trim, parse_length, parse_trim
from hitoribook.generator.formats.decoding import INVISIBLE, LOST, NOT_UTF8, SAVE_AS_UTF8
from hitoribook.generator.messages import did_you_mean, file_meant, one_of, printable, quoted
from hitoribook.generator.model import MAX_GENERATED_SIDE, MIN_SIDE, Bounds
from hitoribook.generator.validation import parse_bounds

T = TypeVar("T")
PathKind = Literal["file", "folder", "any"]

# Control characters, halves of surrogate pairs, changes of writing direction, and the marks of lost text.
_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufff9-\uffff]")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_DATE_FORMS = ("%Y", "%Y %m", "%Y %m %d", "%d %B %Y", "%B %d %Y", "%B %Y", "%d %b %Y", "%b %d %Y", "%b %Y")
_YEARS = range(1900, 9800)  # the longest dated book ends before the calendar does
_PAGE_INCHES = (2, 40)
_ROUNDED_INCHES = 0.05
_CURRENCIES = {"US$": "USD", "C$": "CAD", "AU$": "AUD", "EURO": "EUR"}  # besides the usual codes and signs
FLAGS = dict.fromkeys(("true", "yes", "on", "y", "1"), True) | dict.fromkeys(("false", "no", "off", "n", "0"), False)


def _is_not(wanted: str, typed: str, hint: str | None = None) -> UnusableValueError:
    return UnusableValueError(f"must be {wanted}, not {quoted(typed)}", hint)


def prose(typed: str, longest: int = limits.LONGEST_PROSE) -> str:
    if len(typed) > longest:
        raise UnusableValueError(f"is over the limit of {longest:,} characters")
    if found := _UNPRINTABLE.search(typed):
        if found[0] == LOST:
            raise UnusableValueError(NOT_UTF8, SAVE_AS_UTF8)
        hint = "delete it; between double quotes a backslash makes one, so use single quotes"
        raise UnusableValueError(f"has the control character U+{ord(found[0]):04X}", hint)
    return unicodedata.normalize("NFC", INVISIBLE.sub("", typed)).strip()


def line(typed: str) -> str:
    return re.sub(r" *[\n\u2028][ \n]*", " ", prose(typed, limits.LONGEST_LINE))


def whole(typed: str, low: int, high: int) -> int:
    digits = unicodedata.normalize("NFKC", typed[:100]).strip()
    if re.fullmatch(r"[1-9][0-9]{0,2}([, '’][0-9]{3})+|[0-9]+(_[0-9]+)+", digits):
        digits = re.sub(r"\D", "", digits)
    if not (match := re.fullmatch(r"([-+]?[0-9]+)(\.00?)?", digits)):
        raise _is_not("a whole number", typed, "write it in digits alone")
    if int(match[1]) < low:
        raise _is_not(f"at least {low}", typed, f"give a number from {low} to {high:,}")
    if int(match[1]) > high:
        raise UnusableValueError(f"is {quoted(typed)}, over the limit of {high:,}", f"give {low} to {high:,}")
    return int(match[1])


def choice(typed: str, meanings: Mapping[str, T]) -> T:
    word = typed.strip().lower()
    if word not in meanings:
        names = list(dict.fromkeys(str(meaning).lower() for meaning in meanings.values()))
        raise _is_not(one_of(names), typed, did_you_mean(word, names) or f"write {one_of(names)}")
    return meanings[word]


def size(typed: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d+)(?:\s*(?:x|×|\*|by)\s*(\d+))?", typed.strip().lower())):
        raise _is_not("a grid size", typed, "write 8, or 8x10 for 8 rows and 10 columns")
    rows, cols = (whole(side, MIN_SIDE, MAX_GENERATED_SIDE) for side in (match[1], match[2] or match[1]))
    return rows, cols


def span(typed: str) -> Bounds:
    if not (ends := parse_bounds(typed)):
        raise _is_not("a least and a most", typed, "write [2, 5], or one number for exactly that many")
    least, most = (whole(str(end), 0, 10**6) for end in ends)
    if least > most:
        raise UnusableValueError(f"runs from {least} down to {most}", f"put the least first: [{most}, {least}]")
    return least, most


def trim(typed: str) -> Trim:
    """A printer's label gives the size twice, as in "6 x 9 in (15.24 x 22.86 cm)"."""
    sizes = [part for part in re.split(r"[()]|\s/\s", typed[:100].replace("”", '"')) if re.search(r"\d", part)]
    try:
        page, *others = map(parse_trim, sizes or [typed[:100]])
    except ValueError:
        raise _is_not("a page size", typed, "write width x height, as in 6x9 or 148x210mm, or A4 or A5") from None
    if any(math.dist(page, other) > _ROUNDED_INCHES for other in others):
        raise UnusableValueError(f"is {quoted(typed)}, which gives two different sizes", "keep one")
    low, high = _PAGE_INCHES
    if not all(low <= side <= high for side in page):
        raise _is_not(f"{low} to {high} inches a side", typed, "add the unit if it is not inches, as in 148x210mm")
    return page


def length(typed: str, examples: str, wanted: str) -> float:
    with suppress(ValueError):
        if 0 < (inches := parse_length(typed[:100])) <= 4:
            return inches
    raise _is_not(f"{wanted} above 0 and up to 4 inches", typed, f"write it with its unit, as in {examples}")


def day(typed: str, languages: Iterable[str] = ()) -> date:
    """In figures, in English, or as one of the `languages` prints it."""
    text = re.sub(r"[T ]\d\d:\d\d.*", "", typed[:100].strip())
    hint = "write year-month-day, as in 2027-03-01, or the year alone"
    if match := re.fullmatch(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4})", text):
        first, second = int(match[1]), int(match[3])
        if match[2] != "." and first != second and max(first, second) <= 12:
            raise UnusableValueError(f"is {quoted(typed)}, where either number could be the month", hint)
        text = f"{match[4]} {second} {first}" if second <= 12 else f"{match[4]} {first} {second}"
    text = " ".join(re.sub(r"[-/.,]|(?<=\d)(st|nd|rd|th|er|º)\b", " ", text).split())
    for form in _DATE_FORMS:
        with suppress(ValueError):
            if (found := datetime.strptime(text, form).date()).year in _YEARS:
                return found
    for found in _days_spelt(text, languages):
        return found
    raise _is_not("a date from 1900 on", typed, hint)


def _days_spelt(text: str, languages: Iterable[str]) -> Iterator[date]:
    """Of the days that have its figures, those that a language writes with just its words."""
    from babel import Locale, UnknownLocaleError
    from babel.dates import format_date

    def words(text: str) -> list[str]:
        return sorted(word.lstrip("0") for word in re.findall(r"\d+|[^\W\d]+", text.lower()))

    *days, year = sorted(map(int, re.findall(r"\d+", text))) or [0]
    for language, month in product(languages if year in _YEARS and re.search(r"[^\W\d]", text) else (), range(1, 13)):
        with suppress(ValueError, OverflowError, UnknownLocaleError):
            found, locale = date(year, month, days[0] if days else 1), Locale.parse(language.replace("-", "_"))
            forms = ["full", "long", *(locale.datetime_skeletons[name] for name in ("yMMMM", "yMMMd", "yMMMEd"))]
            if any(words(format_date(found, form, locale)) == words(text) for form in forms):
                yield found


def isbn(typed: str) -> str | None:
    if typed.strip().lower() == "none":
        return None
    from stdnum import isbn as standard

    hint = "copy it again from the ISBN agency or the printer"
    parts = re.findall(r"[^-‐-―−.\s]+", re.sub(r"^ISBN(-?1[03](?=[: ]))?:?", "", typed.strip().upper()))
    bare = "".join(parts)
    if not re.fullmatch(r"97[89][0-9]{10}|[0-9]{9}[0-9X]", bare):
        raise _is_not("an ISBN of 13 digits that starts with 978 or 979", typed, hint)
    if len(bare) == 13 and bare.startswith("9790"):
        raise UnusableValueError(f"{quoted(typed)} starts with 979-0, so it numbers sheet music, not a book", hint)
    if not standard.is_valid(bare):
        raise UnusableValueError(f"{quoted(typed)} fails its check digit, so one of its digits is wrong", hint)
    known = standard.split(bare, convert=True)
    # The library leaves a part empty for a range that is newer than its list. Only the user knows the hyphens then.
    return "-".join(known) if all(known) else str(standard.to_isbn13("-".join(parts)))


def price(typed: str) -> Money:
    from babel import Locale

    hint = "write it with its currency, as in 9.99 USD, £7.99 or 9,99 €"
    match = re.fullmatch(r"([^\d.,-]*)([0-9]{1,4}(?:[.,][0-9]{1,2})?)([^\d.,-]*)", typed[:100])
    if not match or not (amount := Decimal(match[2].replace(",", "."))):
        raise _is_not("an amount from 0.01 to 9999.99", typed, hint)
    english, names = Locale("en"), {name.strip().upper() for name in (match[1], match[3])} - {""}
    codes = {code: code for code in english.currencies} | _CURRENCIES
    codes |= {sign: code for code, sign in english.currency_symbols.items()}
    if any(english.currency_symbols.get(name, "").endswith("$") for name in names):  # as in "$12.99 CAD"
        names.discard("$")
    named = set(map(codes.get, names))
    if len(named) != 1 or not (currency := named.pop()):
        raise _is_not("in one currency", typed, hint)
    return Money(amount, str(currency))


def colour(typed: str) -> str:
    from PIL import ImageColor

    name = re.sub(r"[-\s]", "", typed.lower())
    if re.fullmatch(r"#?([0-9a-f]{3}){1,2}", name):
        name = "#" + name.removeprefix("#")
    elif name not in ImageColor.colormap:
        hint = did_you_mean(name, ImageColor.colormap) or 'write a name such as navy, or "#1f4e5f" with its quotes'
        raise _is_not("a colour", typed, hint)
    return "#" + bytes(ImageColor.getrgb(name)).hex()


def chapter_id(typed: str) -> str:
    """An id names a file, so it must be a plain file name on every system."""
    name = prose(typed, limits.LONGEST_ID)
    if not re.fullmatch(r"[^\W_][\w -]*", name):
        hint = "it names a file: start with a letter or digit, and leave out dots and slashes"
        raise _is_not("made of letters, digits, hyphens and underscores", typed, hint)
    if _DEVICE.fullmatch(name):
        raise UnusableValueError(f"is {quoted(name)}, which Windows does not allow as a file name", "choose another")
    return name


def locate(typed: str, folder: Path, kind: PathKind) -> Path:
    """A path is relative to the folder of the file that states it."""
    if "\n" in typed:
        raise UnusableValueError("has a line break in it", "in a path write / for \\, or use single quotes")
    prose(typed, limits.LONGEST_LINE)
    name = typed.strip().replace("\\", "/")
    path = folder / (Path(name).expanduser() if name.startswith("~/") else name)
    tidy = Path(os.path.normpath(path))
    if same_file(tidy, path):  # not so where ".." follows a link
        path = tidy
    if kind == "any":
        return path
    try:
        if path.is_file() if kind == "file" else path.is_dir():
            return path
        fault = f"is not a {kind}" if path.exists() else "does not exist"
    except OSError as error:
        fault = f"cannot be read: {error.strerror}"
    hint = file_meant(path) or "paths start from the folder of this file"
    raise UnusableValueError(f"names {printable(str(path))}, which {fault}", hint)
