"""Slips in the prose: left-over markup, doubled words, stranded headings and misspellings."""

import gzip
import json
import re
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cache
from importlib.resources import files

from spellchecker import SpellChecker

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.proof.read.lines import BlockOnPage, TextLine, squeezed
from hitoribook.book.proof.read.pages import PrintedPage
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.read.vocabulary import Vocabulary
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.conventions import Conventions
from hitoribook.generator.messages import counted, quoted

_MARKUP = re.compile(
    r"""\{\{ | \}\} | \{% | %\} | \{\# | \#\} | \{\w+\} | %\(\w+\)s | \ufffc   # templates
      | </?[a-zA-Z][\w-]*(?:\s+[\w-]+=[^<>]{1,80})?\s*/?> | &(?:[a-zA-Z]{2,8}|\#\d{2,6}|\#x[0-9a-fA-F]{2,6});   # HTML
      | \*\* | (?<!\w)__(?=[^\W_]) | (?<![\w*])\*[^\W\d][^*]{0,60}\*(?!\w) | \]\( | ` | ^\#{1,6}\s   # Markdown
    """,
    re.VERBOSE,
)
_DOUBLED = re.compile(rf"(?<![\w’'{UNNAMED}-])([^\W\d_]+) (\1)(?![\w’'{UNNAMED}-])", re.IGNORECASE)
_LONGEST_HEADING = 3  # lines

_WORD = re.compile(r"\w[\w\u0300-\u036f]*(?:['’][\w\u0300-\u036f]+)*")  # with combining accents
_NO_WORD = re.compile(rf"(?<!\S)\S*(?:{UNNAMED}|://|@|www\.|\w\.[a-z]{{2,4}}\b)\S*")  # addresses, mostly
_SHORTEST_PART = 4  # of a compound; with shorter ones, slips would pass as compounds
_LONGEST_COMPOUND = 48


def check_text(
    printed: PrintedBook, texts: Iterable[BlockOnPage], book_text: list[str], blurb: str
) -> Iterator[Finding]:
    """The spec says to print `book_text` just so, whatever it looks like. So it does of `blurb`, on the cover."""
    own = [squeezed(text).casefold() for text in book_text]
    plain = [*own, squeezed(blurb).casefold()]
    may_double = {word.casefold() for word in printed.vocabulary.conventions.may_double}
    told: set[str] = set()
    for text in texts:
        block = text.block
        if not text.on_cover and block.lines[0] in printed.pages[text.page - 1].head:
            if block.text in told:
                continue
            told.add(block.text)
        for slip in _MARKUP.finditer(block.text):
            if not _is_own(slip[0], plain if text.on_cover else own):
                yield _finding("markup", text, slip, "looks like left-over markup")
                break
        # In a language that we cannot read, a doubled word may be right.
        if printed.figures and not printed.language:
            continue
        for slip in _DOUBLED.finditer(block.text):
            # A subheading is often followed by its own word, with a capital.
            new_start = slip[2][0].isupper() and any(line.text.endswith(slip[1]) for line in block.lines[:-1])
            if not (new_start or slip[1].casefold() in may_double or _is_own(slip[0], own)):
                yield _finding("doubled-word", text, slip, "says the word twice")
    for before, page, after in zip(printed.pages, printed.pages[1:], printed.pages[2:], strict=False):
        yield from _stranded_heading(page, after)
        yield from _lone_heading(before, page, after)


def _finding(rule: str, text: BlockOnPage, slip: re.Match[str], complaint: str) -> Finding:
    box = text.block.box_of(*slip.span())
    return Finding(rule, text.page, f"{quoted(slip[0])} {complaint}", box=box, on_cover=text.on_cover)


def _is_own(slip: str, own: list[str]) -> bool:
    return any(squeezed(slip).casefold() in text for text in own)


def _stranded_heading(page: PrintedPage, after: PrintedPage) -> Iterator[Finding]:
    """A heading with prose above it and nothing below. A bold line that ends its section is a signature."""
    if not (rows := page.rows) or len(rows[-1]) > 1:
        return
    [last], body = rows[-1], page.body_size
    is_bold = last.bold and not last.text[0].islower()  # or it only carries a bold sentence on
    is_heading = last.size > body * 1.04 or (is_bold and last.size >= body and _goes_on(after))
    has_prose = sum(row[0].size == body and not row[0].bold for row in rows) >= 3
    if is_heading and has_prose and _ends_the_page(last, page):
        message = f"the heading {quoted(last.text)} ends the page, apart from its text"
        yield Finding("stranded-heading", page.number, message, box=last.box)


def _lone_heading(before: PrintedPage, page: PrintedPage, after: PrintedPage) -> Iterator[Finding]:
    if len(page.prose) != 1 or page.figures or not _ends_the_page(page.lines[-1], page):
        return
    [block] = page.prose
    bold = all(line.bold for line in block.lines)
    if page.runs_on:
        is_heading = block.size > before.body_size * 1.04 > 0 or (bold and _goes_on(after))
    elif page.artwork:  # a section's title, which is all that a user's page may be meant to hold
        is_heading = _goes_on(after) and block.size > after.body_size * 1.5
    else:
        is_dedication = abs(block.box.x - page.width / 2) < page.width / 20
        is_heading = bold and not is_dedication
    if is_heading and len(block.lines) <= _LONGEST_HEADING:
        message = f"the heading {quoted(block.text)} is alone on its page"
        yield Finding("stranded-heading", page.number, message, box=block.box)


def _ends_the_page(line: TextLine, page: PrintedPage) -> bool:
    """As a heading would, and not as a sentence."""
    is_last = not page.artwork or page.artwork.bottom < line.baseline
    return is_last and line.text[-1] not in ".!" and any(map(str.isalpha, line.text))


def _goes_on(page: PrintedPage) -> bool:
    """Whether the page continues a section. A page for notes has only its heading."""
    return bool(page.runs_on and (page.figures or len(page.lines) > 1))


def check_spelling(texts: Iterable[BlockOnPage], vocabulary: Vocabulary, accepted: Iterable[str]) -> Iterator[Finding]:
    conventions = vocabulary.conventions
    if not conventions.dictionary or conventions.dictionary not in SpellChecker.languages():
        return
    first_places: dict[str, tuple[BlockOnPage, tuple[int, int]]] = {}
    counts = Counter[str]()
    halves: dict[str, tuple[str, str]] = {}  # a hyphen that ends a line may be the word's own, as in "peut-être"
    for text in texts:
        for line in (line for line in text.block.lines if line.carried):
            above, below = _WORD.findall(line.text.removesuffix(line.carried)), _WORD.findall(line.carried)
            halves |= {start + end: (start, end) for start in above[-1:] for end in below[:1]}
        for match in _WORD.finditer(_NO_WORD.sub(lambda other: " " * len(other[0]), text.block.text)):
            if match[0] not in counts and _is_ordinary(match[0]):
                first_places[match[0]] = text, match.span()
            counts[match[0]] += 1
    listed = (line for path in vocabulary.wording.language.word_lists for line in read_text(path).splitlines())
    right = [*accepted, *vocabulary.calendar.names, *(line for line in listed if not line.startswith("#"))]
    extra = set(map(_lower, _WORD.findall(" ".join(right))))
    dictionary = _dictionary(conventions.dictionary)

    def known(word: str) -> bool:
        return word in dictionary or word in extra

    def is_right(word: str) -> bool:
        return _is_known(_lower(word), known, conventions)

    for word, (text, span) in first_places.items():
        if not (is_right(word) or all(map(is_right, halves.get(word, [word])))):
            times = f" ({counted(counts[word], 'time')})" if counts[word] > 1 else ""
            message = f"{quoted(word)}{times} is not in the dictionary; if it is right, list it under `words`"
            yield Finding("spelling", text.page, message, box=text.block.box_of(*span), on_cover=text.on_cover)


@cache
def _dictionary(name: str) -> Container[str]:
    """Read from pyspellchecker's own file, as its loader also prepares for suggestions, slowly."""
    counts = gzip.decompress(files("spellchecker").joinpath("resources", f"{name}.json.gz").read_bytes())
    words: dict[str, int] = json.loads(counts)
    return words


def _is_ordinary(word: str) -> bool:
    """Not an initial, an acronym, or something with a digit in it."""
    return len(word) > 1 and _lower(word).replace("'", "").isalpha() and not (word.isupper() and len(word) <= 5)


def _lower(word: str) -> str:
    return word.lower().replace("’", "'")


def _is_known(word: str, known: Callable[[str], bool], conventions: Conventions) -> bool:
    if known(word):
        return True
    forms = {word, *map(word.removeprefix, conventions.beginnings)}
    forms |= {form.removesuffix(ending) for form in forms for ending in conventions.endings}
    inflections = [(printed, listed) for listed, some in conventions.inflections.items() for printed in some]
    forms |= {form.removesuffix(end) + listed for form in forms for end, listed in inflections if form.endswith(end)}
    for ours, theirs in conventions.variants:
        forms |= {
            form[: at.start()] + theirs + form[at.end() :]
            for form in forms
            for at in re.finditer(re.escape(ours), form)
        }
    if any(map(known, forms)):
        return True
    may_be_compound = conventions.compounds and len(word) <= _LONGEST_COMPOUND
    return may_be_compound and _is_compound(word, known, conventions.compound_joints)


def _is_compound(word: str, known: Callable[[str], bool], joints: Iterable[str]) -> bool:
    starts = {0}
    for end in range(_SHORTEST_PART, len(word)):
        if any(end - start >= _SHORTEST_PART and known(word[start:end]) for start in starts):
            starts |= {end, *(end + len(joint) for joint in joints if word.startswith(joint, end))}
    return any(len(word) - start >= _SHORTEST_PART and known(word[start:]) for start in starts)
