"""sentences.yaml: words of a template that are to be printed otherwise, without a copy of the whole template."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from hitoribook.book.spec.yaml_file import read_yaml
from hitoribook.book.text.claims import Blank, parse_wording
from hitoribook.generator.errors import Problem, refusal
from hitoribook.generator.messages import quoted

REWORDINGS = "sentences.yaml"
_QUOTED = "|".join(rf"{mark}(?:[^{mark}\\]|\\.)*{mark}" for mark in "\"'")
_CODE = re.compile(rf"""(\{{\#.*?\#\}}|\{{[{{%](?:{_QUOTED}|[^"'])*?[}}%]\}})""", re.DOTALL)
_SPACE = r"(?:\s|&nbsp;)+"
_ALIKE = {"'": "['’‘]", '"': '["“”„]'}  # few keyboards have the curly ones


class Rewording(NamedTuple):
    old: str
    new: str
    place: str

    @property
    def pattern(self) -> re.Pattern[str]:
        words = ("".join(_ALIKE.get(char, re.escape(char)) for char in word) for word in re.split(_SPACE, self.old))
        return re.compile(rf"(?<![\w{{]){_SPACE.join(words)}(?!\w)")


def read_rewordings(path: Path) -> Iterator[Rewording]:
    file = read_yaml(path)
    for old, new in file.values.items():
        place = str(file.place((old,)))
        if not old.strip() or not isinstance(new, str | None):
            raise refusal("a line must give our words, a colon, and yours", place, "put each in quotation marks")
        rewording = Rewording(old.strip(), " ".join((new or "").split()), place)
        try:
            if unknown := _blanks(rewording.new) - _blanks(rewording.old):
                raise ValueError(f"our words have no blank {{{min(unknown)}}}")
        except ValueError as error:
            raise refusal(str(error), place, "braces may only repeat the blanks of our sentence") from error
        yield rewording


def reworded(template: str, rewordings: Iterable[Rewording]) -> str:
    """Only its prose changes: the text between its tags, and the quoted phrases within them."""
    for rewording in rewordings:
        if (pattern := rewording.pattern).search(template):
            template = "".join(
                _replaced(pattern, rewording.new, text, quote) if is_prose else text
                for text, is_prose, quote in _pieces(template)
            )
    return template


def not_found(rewording: Rewording, templates: Sequence[str]) -> Problem | None:
    pattern = rewording.pattern
    if any(map(pattern.search, _prose(filter(pattern.search, templates)))):
        return None
    sentences = [" ".join(part.split()) for text in _prose(templates) for part in re.split(r"(?<=[.?!])\s|\n\n", text)]
    near = get_close_matches(rewording.old, sentences, n=1, cutoff=0.4)
    hint = f"the nearest is: {near[0]}" if near else "copy them from a template, without its tags"
    return Problem(f"no template has the words {quoted(rewording.old)} in one piece", rewording.place, hint)


def _prose(templates: Iterable[str]) -> Iterator[str]:
    return (text for template in templates for text, is_prose, _ in _pieces(template) if is_prose)


def _pieces(template: str) -> Iterator[tuple[str, bool, str]]:
    """Each with whether it is prose, and the quotation mark that it stands in. One quoted word is a name."""
    for index, part in enumerate(_CODE.split(template)):
        if not index % 2 or part.startswith("{#"):
            yield part, not index % 2, ""
            continue
        for at, text in enumerate(re.split(f"({_QUOTED})", part)):
            if at % 2 and re.search(_SPACE, text):
                yield from ((text[0], False, ""), (text[1:-1], True, text[0]), (text[0], False, ""))
            else:
                yield text, False, ""


def _replaced(pattern: re.Pattern[str], new: str, text: str, quote: str) -> str:
    new = new.replace("\\", "\\\\").replace(quote, f"\\{quote}") if quote else new
    return pattern.sub(lambda match: new, text)


def _blanks(wording: str) -> set[str]:
    return {part.name for part in parse_wording(wording) if isinstance(part, Blank)}
