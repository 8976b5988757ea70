"""Taking the lines of a bracketed value, in JSON or in a program's source."""

import re

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import LONGEST_JSON, MOST_JSON_LINES, SHAPE
from hitoribook.generator.formats.lines import Lines, SourceLine

COMMENT = re.compile(r"/\*.{0,200}?\*/|(?:#|//|-- ).*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')


def take_bracketed(first: SourceLine, lines: Lines, start: int = 0, what: str = "JSON value") -> SourceLine:
    """The first line, joined by as many more as close the brackets that it opens from `start` on."""
    parts, size, depth = [first.text], len(first.text), open_brackets(first.text[start:])
    while depth > 0 and size <= LONGEST_JSON and (line := lines.peek()):
        if len(parts) == 1 and first.text.startswith("{") and line.text.startswith('{"'):
            break  # a record that was cut short, with the next one below it
        if len(parts) == MOST_JSON_LINES:
            raise refusal(f"the {what} is over the limit of {MOST_JSON_LINES:,} lines", first.place, SHAPE)
        parts.append(next(lines).text)
        size, depth = size + len(line.text) + 1, depth + open_brackets(line.text)
    if size > LONGEST_JSON:
        raise refusal(f"the {what} is over the limit of {LONGEST_JSON:,} characters", first.place, SHAPE)
    return first._replace(text="\n".join(parts))


def open_brackets(text: str) -> int:
    bare = COMMENT.sub("", _STRING.sub("", text))
    return sum(map(bare.count, "[{(")) - sum(map(bare.count, "]})"))
