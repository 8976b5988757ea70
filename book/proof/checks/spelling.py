"""Words that neither the language's dictionary nor a word list knows."""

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
from hitoribook.book.proof.read.lines import BlockOnPage
from hitoribook.book.proof.read.words.vocabulary import Vocabulary
from hitoribook.book.spec.yaml_file import read_text
from hitoribook.book.text.conventions import Conventions
from hitoribook.generator.messages import counted, quoted

_WORD = re.compile(r"\w[\w\u0300-\u036f]*(?:['’][\w\u0300-\u036f]+)*")  # with combining accents
_NO_WORD = re.compile(rf"(?<!\S)\S*(?:{UNNAMED}|://|@|www\.|\w\.[a-z]{{2,4}}\b)\S*")  # addresses, mostly
_SHORTEST_PART = 4  # of a compound; with shorter ones, slips would pass as compounds
_LONGEST_COMPOUND = 48


def check_spelling(texts: Iterable[BlockOnPage], vocabulary: Vocabulary, accepted: Iterable[str]) -> Iterator[Finding]:
    conventions = vocabulary.conventions
    if not conventions.dictionary or conventions.dictionary not in SpellChecker.languages():
        return
    first_places: dict[str, tuple[BlockOnPage, tuple[int, int]]] = {}
    counts = Counter[str]()
    for text in texts:
        for match in _WORD.finditer(_NO_WORD.sub(lambda other: " " * len(other[0]), text.block.text)):
            if match[0] not in counts and _is_ordinary(match[0]):
                first_places[match[0]] = text, match.span()
            counts[match[0]] += 1
    extra = {
        _plain(word)
        for text in (*accepted, *vocabulary.calendar.names, *_listed_words(vocabulary))
        for word in _WORD.findall(text)
    }
    dictionary = _dictionary(conventions.dictionary)

    def known(word: str) -> bool:
        return word in dictionary or word in extra

    for word, (text, span) in first_places.items():
        if not _is_known(_plain(word), known, conventions):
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
    return len(word) > 1 and _plain(word).replace("'", "").isalpha() and not (word.isupper() and len(word) <= 5)


def _plain(word: str) -> str:
    return word.lower().replace("’", "'")


def _listed_words(vocabulary: Vocabulary) -> Iterator[str]:
    for path in vocabulary.wording.language.word_lists:
        yield from (line for line in read_text(path).splitlines() if not line.startswith("#"))


def _is_known(word: str, known: Callable[[str], bool], conventions: Conventions) -> bool:
    if known(word):
        return True
    forms = {word, *map(word.removesuffix, conventions.endings)}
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
