"""A bracketed value, in JSON or in a program's source: taking its lines, and reading them as JSON."""

import json
import re
from typing import Any

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import LARGEST_NUMBER, LONGEST_JSON, MOST_JSON_LINES, SHAPE
from hitoribook.generator.formats.lines import Lines, SourceLine

COMMENT = re.compile(r"/\*.{0,200}?\*/|(?:#|//|-- ).*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_JSON_START = re.compile(r"""\s*(\{\s*(["'}]|\w+\s*:|$)|\[\s*([\[{]|$))""")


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


def starts_json(text: str) -> bool:
    return bool(_JSON_START.match(text))


def load_json(whole: SourceLine) -> Any:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if sum(key == "grid" for key, _ in pairs) > 1:
            raise refusal('the record has "grid" twice', whole.place, SHAPE)
        return dict(pairs)

    try:
        return json.loads(whole.text.rstrip().removesuffix(","), object_pairs_hook=without_repeats)
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at character {error.colno}"
        raise refusal(f"is not valid JSON: {cause}", whole.below(error.lineno - 1).place, SHAPE) from None
    except RecursionError:
        raise refusal("the JSON is nested too deeply to be a grid", whole.place, SHAPE) from None
    except ValueError:
        raise refusal(f"a number is over the limit of {LARGEST_NUMBER:,}", whole.place) from None


def first_text(entry: dict[str, Any], *keys: str) -> str | None:
    texts = (" ".join(str(entry[key]).split()) for key in keys if type(entry.get(key)) in (str, int))
    return next(filter(None, texts), None)
