"""sentences.yaml: the user's words in place of a message, or of a part of one."""

import re
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher, get_close_matches
from pathlib import Path
from typing import NamedTuple

from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.book.text.claims import blanks_in, parse_blank
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import quoted

REWORDINGS = "sentences.yaml"
_SPACE = r"(?:\s|&nbsp;)+"
_ALIKE = {"'": "['’‘]", '"': '["“”„]'}  # few keyboards have the curly ones


class Rewording(NamedTuple):
    old: str
    new: str
    place: str
    pattern: re.Pattern[str]

    def applied(self, wording: str) -> str:
        """Unless it quotes a blank, it changes only words: a blank's name and its keys stay."""
        if "{" in self.old or not self.pattern.search(wording):
            return self._replaced(wording)
        parts = re.split(r"\{([^{}]*)\}", wording)
        return "".join(self._in_blank(part) if at % 2 else self._replaced(part) for at, part in enumerate(parts))

    def in_region(self, base: str, regional: str) -> "Rewording":
        """The same change for a message that a region words otherwise, so that one file serves en and en-US."""
        if self.pattern.search(regional) or not (match := self.pattern.search(base)):
            return self
        shared = SequenceMatcher(None, base, regional, autojunk=False).get_matching_blocks()
        before = [b + min(size, match.start() - a) for a, b, size in shared if a < match.start()]
        after = [b + max(0, match.end() - a) for a, b, size in shared if a + size > match.end()]
        old = regional[max(before, default=0) : min(after, default=len(regional))].strip()
        return self._replace(old=old, pattern=_pattern(old)) if old else self

    def lost(self, wordings: Iterable[str]) -> str:
        """The notice for an entry that changes none of `wordings`."""
        sentences = {part for words in wordings for part in re.split(r"(?<=[.?!]) ", words.replace("&nbsp;", " "))}
        nearest = get_close_matches(self.old, sorted(sentences), n=1, cutoff=0.4)
        notice = f"{self.place}: no message has the words {quoted(self.old)}, so this entry is not used."
        return f"{notice} The nearest is: {nearest[0]}" if nearest else notice

    def _replaced(self, words: str) -> str:
        return self.pattern.sub(lambda _: self.new, words)

    def _in_blank(self, text: str) -> str:
        name, *options = text.split("|")
        for at, (key, words) in enumerate(parse_blank(text).options):
            if (new := self._replaced(words)) != words:
                options[at] = f"{key}={new}"
        return "{" + "|".join([name, *options]) + "}"


def read_rewordings(path: Path) -> Iterator[Rewording]:
    file = read_yaml(path)
    for old, new in file.values.items():
        place = str(file.place((old,)))
        if not old.strip() or not isinstance(new, str | None):
            raise refusal("a line must give our words, a colon, and yours", place, "put each in quotation marks")
        old, new = old.strip(), " ".join((new or "").split())
        try:
            if unknown := {blank.name for blank in blanks_in(new)} - {blank.name for blank in blanks_in(old)}:
                raise ValueError(f"our words have no blank {{{min(unknown)}}}")
        except ValueError as error:
            raise refusal(str(error), place, "braces may only repeat the blanks of our sentence") from error
        yield Rewording(old, new, place, _pattern(old))


def _pattern(old: str) -> re.Pattern[str]:
    words = ("".join(_ALIKE.get(char, re.escape(char)) for char in word) for word in re.split(_SPACE, old))
    return re.compile(rf"(?<!\w){_SPACE.join(words)}(?!\w)")
