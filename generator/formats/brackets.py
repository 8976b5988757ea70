"""Bracketed values, in JSON or in a program's source, and the grids that lists of bracketed rows hold."""

import json
import re
from collections.abc import Iterator
from typing import Any

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import LARGEST_NUMBER, LONGEST_JSON, MOST_JSON_LINES, SHAPE
from hitoribook.generator.formats.lines import Lines, SourceLine
from hitoribook.generator.formats.rows import InputLine, split_cells
from hitoribook.generator.messages import quoted

_COMMENT = re.compile(r"/\*.{0,200}?\*/|(?:#|//|-- ).*")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_OPEN, _CLOSE, _INSIDE = r"[\[({]", r"[\])}]", r"[^\[\](){}]"
_MAKER = r"(?:new )?(?:[A-Za-z][\w.!<>]{0,30}+(?:\[\] ?)?|\[\]\w* ?)"  # vec!, List.of, new int[], []int
_BETWEEN = r"(?:[^\[\](){}\w]|[^\W\d]\w*+)*+"
# Three numbers, since a list of pairs is more likely one of cells. A call counts as a row only with a comma after it.
_NUMBERS = rf"(?:{_BETWEEN}\d[\w.]*+){{3}}{_INSIDE}*+"
_LIST = re.compile(rf"{_OPEN}(?=\s*+({_MAKER})?{_OPEN}{_NUMBERS}{_CLOSE}\s*+(?(1),|(?!{_CLOSE})))")
_ROW = re.compile(rf"[\s,;]*+(?:{_MAKER})?{_OPEN}({_INSIDE}*+){_CLOSE}")
_END = re.compile(rf"[\s,;]*+{_CLOSE}")
_LINES_AHEAD = 80  # enough for a first row with a line to each number


def take_bracketed(first: SourceLine, lines: Lines, start: int = 0, what: str = "JSON value") -> SourceLine:
    """The first line, joined by as many more as close the brackets that it opens from `start` on."""
    parts, size, depth = [first.text], len(first.text), _open_brackets(first.text[start:])
    while depth > 0 and size <= LONGEST_JSON and (line := lines.peek()):
        if len(parts) == 1 and first.text.startswith("{") and line.text.startswith('{"'):
            break  # a record that was cut short, with the next one below it
        if len(parts) == MOST_JSON_LINES:
            raise refusal(f"the {what} is over the limit of {MOST_JSON_LINES:,} lines", first.place, SHAPE)
        parts.append(next(lines).text)
        size, depth = size + len(line.text) + 1, depth + _open_brackets(line.text)
    if size > LONGEST_JSON:
        raise refusal(f"the {what} is over the limit of {LONGEST_JSON:,} characters", first.place, SHAPE)
    return first._replace(text="\n".join(parts))


def _open_brackets(text: str) -> int:
    bare = _COMMENT.sub("", _STRING.sub("", text))
    return sum(map(bare.count, "[{(")) - sum(map(bare.count, "]})"))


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


def list_start(line: SourceLine, lines: Lines) -> int | None:
    """Where in the line a list of rows opens. Its first row may be on a line below."""
    if not re.search(_OPEN, line.text):
        return None
    below = lines.ahead(_LINES_AHEAD) if _open_brackets(line.text) > 0 else []
    found = _LIST.search(_code("\n".join(each.text for each in (line, *below))))
    return found.start() if found and found.start() < len(line.text) else None


def is_bare_list(text: str) -> bool:
    found = _LIST.search(code := _code(text))
    return found is not None and not code[: found.start()].strip("[({ \t\n")


def read_lists(whole: SourceLine) -> Iterator[InputLine]:
    """The rows of each list in the text, with the code before the list as their label."""
    code, done, line = _code(whole.text), 0, whole
    while found := _LIST.search(code, done):
        name = _outside(code[done : found.start()], line).partition("=")[0].strip("[({})],;:\"' \t\n")
        yield InputLine("label", line._replace(text=name))
        line, done, number = line.below(code.count("\n", done, found.end())), found.end(), 0
        while row := _ROW.match(code, done):
            number += 1
            here = line.below(code.count("\n", done, row.start(1)))._replace(text=" ".join(row[1].split()))
            yield InputLine("row", here, *split_cells(here.text), in_list=number)
            line, done = line.below(row[0].count("\n")), row.end()
        if not (end := _END.match(code, done)):
            rest = code[done:].lstrip(",; \t\n")
            stray = quoted(rest.partition("\n")[0])
            cause = f"{stray} is in a list of rows, and is not a whole row" if rest else "the list is never closed"
            place = line.below(code.count("\n", done, len(code) - len(rest)) if rest else 0).place
            raise refusal(cause, place, "give each row its own brackets, and the list a pair around them all")
        line, done = line.below(end[0].count("\n")), end.end()
        yield InputLine("empty", line)
    _outside(code[done:], line)


def _code(text: str) -> str:
    """Comments are blanked and not cut, so that positions hold."""
    return _COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def _outside(code: str, line: SourceLine) -> str:
    if stray := re.search(r"\b\d[\d.]*+(?:[\s,;|\"']+\d[\d.]*+){2,}", code):
        place = line.below(code.count("\n", 0, stray.start())).place
        raise refusal(f"{quoted(stray[0])} looks like a row, and is outside the list", place, "check the brackets")
    return code
