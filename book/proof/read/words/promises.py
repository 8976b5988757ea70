"""What a title or a tagline promises of the puzzles: how many, how hard, and whether in large print.

The words come from the language's strings. Titles are free text, so only what can hardly mean anything else is read.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.spec.languages import shipped_languages
from hitoribook.book.text.summary import BookSummary
from hitoribook.book.text.wording import Wording
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.levels import DIFFICULTIES, Difficulty

_WORD = r"[^\W\d_]+(?:-[^\W\d_]+)*"
_NUMBER = r"(?<![\w#.,'’/–-])(?P<number>\d{1,3}(?:[,.'’\s]\d{3})+|\d{1,6})"
_SIZE = rf"\d+\s?[x×{UNNAMED}]\s?\d+"
_PAUSE = r"[·:;,.!()|–—]|\s-\s"
_YEARS = range(1901, 2100)
_MOST_MINUTES = 60  # "15 Minute Puzzles" counts nothing


class PromisedCount(NamedTuple):
    text: str
    number: int
    levels: frozenset[Difficulty]  # as in "50 Hard Puzzles"; empty for all
    may_be_more: bool  # as in "Over 100 Puzzles"


class PromisedLevels(NamedTuple):
    text: str
    levels: frozenset[Difficulty]
    stands_alone: bool  # between the dots of a tagline, where it names the easiest and the hardest


class PromiseReader:
    def __init__(self, wording: Wording) -> None:
        # A user who rewords "puzzle" in the labels may still use our word in the title.
        code = wording.language.code
        wordings = [wording, _shipped(code)] if code in shipped_languages() else [wording]
        self._levels = {
            level: _pattern(wording.string(level)) for level in DIFFICULTIES if level in wording.language.strings
        }
        self._large_print = "|".join(_pattern(word) for one in wordings for word in _large_print_words(one)) or "(?!)"
        several, one = ("|".join(_nouns(wordings, last)) or "(?!)" for last in (2, 1))
        # Adjectives take endings, and nouns are joined into longer ones: "leichte Logikrätsel".
        level = rf"\b(?:{'|'.join(self._levels.values())})(?:e[ns]?)?\b"
        self._one_noun, self._noun = rf"\b(?:{one})\b", rf"\b(?:(?:{_WORD}-?)?(?:{several})|Hitoris)\b"
        self._range = rf"{level}(?:(?:\s*[,&/–-]\s*|,?[\s-]\w{{1,4}}[\s-]|\s){level})*"
        self._volume = "|".join(map(_pattern, _volume_words(wording))) or "(?!)"
        self._known = rf"(?:(?:{self._range}|{self._large_print}|{_SIZE}|Hitori),?\s)*"

    def counts(self, text: str, is_tagline: bool) -> Iterator[PromisedCount]:
        """A short word before the noun, as in "100 Years of Puzzles", makes the number count something else."""
        noun = rf"{self._noun}|(?<=^1\s){self._known}{self._one_noun}" if is_tagline else self._noun
        praise = rf"(?P<praise>{_WORD},?\s(?:(?=\S{{4}}){_WORD},?\s){{0,2}}?)??"
        pattern = rf"{_NUMBER}(?P<plus>\+)?\s{self._known}{praise}{self._known}(?:{noun})"
        for match in re.finditer(pattern, text, re.IGNORECASE):
            number, before = int(re.sub(r"\D", "", match["number"])), text[: match.start()].rstrip()
            is_year = number in _YEARS and number % 100 and match["number"].isdecimal() and not is_tagline
            is_small = number < 10 and (before or not (is_tagline or match.end() == len(text)))  # "Book 2 Puzzles"
            is_other = re.search(
                rf"(?:\b(?:{self._volume})\.?|\d\s?[x×])$", before, re.IGNORECASE
            )  # a volume or a size
            if not (is_year or is_small or is_other or (match["praise"] and number <= _MOST_MINUTES)):
                yield PromisedCount(
                    match[0], number, self._named(match[0]), bool(match["plus"]) or before[-1:].isalpha()
                )

    def levels(self, text: str) -> Iterator[PromisedLevels]:
        """Those in a range, before the noun, or on their own. "Hard Times" names none."""
        for match in re.finditer(self._range, text, re.IGNORECASE):
            before, after, levels = text[: match.start()], text[match.end() :], self._named(match[0])
            is_adjective = re.match(rf"\s{self._known}(?:{self._noun}|Hitori\b)", after, re.IGNORECASE)
            is_apart = re.search(rf"(?:^|{_PAUSE})\s*$", before) and re.match(rf"\s*(?:$|{_PAUSE})", after)
            is_range = len(levels) > 1 and not re.match(r"\s\w{1,2}\s", after)  # not "easy and hard to put down"
            if is_range or is_adjective or is_apart:
                parts = (part.strip() for part in re.split(f"[·{UNNAMED}]", text))
                yield PromisedLevels(match[0], levels, match[0] in parts)

    def large_print(self, text: str) -> str | None:
        match = re.search(rf"\b(?:{self._large_print})", text, re.IGNORECASE)
        return match[0] if match else None

    def _named(self, text: str) -> frozenset[Difficulty]:
        patterns = self._levels.items()
        return frozenset(level for level, word in patterns if re.search(rf"\b{word}(?:e[ns]?)?\b", text, re.IGNORECASE))


@cache
def _shipped(code: str) -> Wording:
    return Wording(code)


def _pattern(words: str) -> str:
    return r"[\s-]*".join(map(re.escape, re.split(r"[\s-]+", words.strip()))) or "(?!)"


def _nouns(wordings: list[Wording], last: int) -> list[str]:
    """The words for `last` puzzles."""
    ranges = (wording.string("puzzle_range", first=1, last=last) for wording in wordings)
    return [_pattern(max(words, key=len)) for text in ranges if (words := re.findall(_WORD, text))]


def _volume_words(wording: Wording) -> list[str]:
    with suppress(HitoriError):
        return re.findall(_WORD, wording.string("volume", number=1))
    return []


def _large_print_words(wording: Wording) -> list[str]:
    """What the tagline gains in large print, without a short word such as "in"."""
    with suppress(HitoriError):  # the user's tagline may ask for more than this bare book has
        book = BookSummary("", None, None, None, None, None, False, False, "black", 2, [DIFFICULTIES[0]], 1, 0, 2, [])
        plain, large = (
            re.findall(_WORD, wording.string("cover_tagline", book=book._replace(large_print=is_large)))
            for is_large in (False, True)
        )
        if gained := [word for word in large if word not in plain]:
            return [" ".join(gained[1:] if len(gained) > 1 and len(gained[0]) <= 2 else gained)]
    return []
