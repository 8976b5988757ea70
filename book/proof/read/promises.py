"""What a title or a tagline promises of the puzzles: how many, how hard, and whether in large print.

The words come from language.yaml. Titles are free text, so only what can hardly mean anything else is read.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hitoribook.book.proof.read.ink import UNNAMED
from hitoribook.book.text.conventions import PromiseWords
from hitoribook.book.text.wording import Wording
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
        # The user may have reworded what the book prints, and may use either word in a title.
        words, string = wording.language.conventions.promises or PromiseWords(), wording.string
        self._levels = {level: _either(string(level), *words.levels.get(level, ())) for level in DIFFICULTIES}
        self._large_print = _either(string("large_print"), *words.large_print)
        one = _either(string("cover_puzzles", count=1), *words.puzzle)
        several = _either(string("cover_puzzles", count=2), *words.puzzles)
        level = rf"\b(?:{'|'.join(self._levels.values())})\b"
        # The noun may end a longer one, as in "logic-puzzles".
        self._one_noun, self._noun = rf"\b{one}\b", rf"\b(?:{_WORD}-?)?{several}\b"
        start, joint, *_ = *string("cover_levels", first="\0", last="\0").split("\0"), ""  # as in "From … to …"
        between = rf"\s*[,&/–-]\s*|,?[\s-](?:\w{{1,4}}|{_either(joint)})[\s-]|\s"
        self._range = rf"(?:\b{_either(start)}\s(?={level}(?:{between}){level}))?{level}(?:(?:{between}){level})*"
        self._volume = _either(string("volume", number=""), *words.volume)
        self._known = rf"(?:(?:{self._range}|{self._large_print}|{_SIZE}|Hitori),?\s)*"
        # As in "grilles de Hitori faciles", but not in "grilles faciles à lire".
        other = rf"\s(?:\w{{1,3}}\s)?(?:{self._large_print}|{_SIZE}|Hitori\b)"
        adjective = rf"(?:{other})*\s(?>{self._range})(?:(?={other})|(?!\s\w{{1,2}}\s[^\W\d]))"
        self._after_noun = adjective if words.adjectives_follow else "(?!)"

    def counts(self, text: str, is_tagline: bool) -> Iterator[PromisedCount]:
        """A short word before the noun, as in "100 Years of Puzzles", makes the number count something else."""
        noun = rf"{self._noun}|(?<=^1\s){self._known}{self._one_noun}" if is_tagline else self._noun
        praise = rf"(?P<praise>{_WORD},?\s(?:(?=\S{{4}}){_WORD},?\s){{0,2}}?)??"
        pattern = rf"{_NUMBER}(?P<plus>\+)?\s{self._known}{praise}{self._known}(?P<noun>{noun})(?:{self._after_noun})?"
        for match in re.finditer(pattern, text, re.IGNORECASE):
            number, before = int(re.sub(r"\D", "", match["number"])), text[: match.start()].rstrip()
            is_year = number in _YEARS and number % 100 and match["number"].isdecimal() and not is_tagline
            is_small = number < 10 and (before or not (is_tagline or match.end() == len(text)))  # "Book 2 Puzzles"
            is_volume_or_size = re.search(rf"(?:\b{self._volume}\.?|\d\s?[x×])$", before, re.IGNORECASE)
            if not (is_year or is_small or is_volume_or_size or (match["praise"] and number <= _MOST_MINUTES)):
                levels = self._named(match[0].replace(match["noun"], " "))
                yield PromisedCount(match[0], number, levels, bool(match["plus"]) or before[-1:].isalpha())

    def levels(self, text: str) -> Iterator[PromisedLevels]:
        """The levels named in a range, beside the noun, or on their own. "Hard Times" names none."""
        after_a_noun = {match.end() for match in re.finditer(self._noun + self._after_noun, text, re.IGNORECASE)}
        for match in re.finditer(self._range, text, re.IGNORECASE):
            before, after, levels = text[: match.start()], text[match.end() :], self._named(match[0])
            is_adjective = re.match(rf"\s{self._known}(?:{self._noun}|Hitori\b)", after, re.IGNORECASE)
            is_apart = re.search(rf"(?:^|{_PAUSE})\s*$", before) and re.match(rf"\s*(?:$|{_PAUSE})", after)
            is_range = len(levels) > 1 and not re.match(r"\s\w{1,2}\s", after)  # not "easy and hard to put down"
            if is_range or is_adjective or is_apart or match.end() in after_a_noun:
                parts = (part.strip() for part in re.split(f"[·{UNNAMED}]", text))
                yield PromisedLevels(match[0], levels, match[0] in parts)

    def large_print(self, text: str) -> str | None:
        match = re.search(rf"\b(?:{self._large_print})", text, re.IGNORECASE)
        return match[0] if match else None

    def _named(self, text: str) -> frozenset[Difficulty]:
        patterns = self._levels.items()
        return frozenset(level for level, word in patterns if re.search(rf"\b{word}\b", text, re.IGNORECASE))


def _either(*phrases: str) -> str:
    """A pattern for any of them, whether its words are parted by spaces or by hyphens."""
    words = (re.split(r"[\s-]+", phrase.strip()) for phrase in sorted(phrases, key=len, reverse=True) if phrase.strip())
    return "(?:" + ("|".join(r"[\s-]*".join(map(re.escape, some)) for some in words) or "(?!)") + ")"
