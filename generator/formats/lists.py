"""Grids in a program's source: a list of bracketed rows, in any language and laid out in any way."""

import re
from collections.abc import Iterator

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.brackets import COMMENT, open_brackets
from hitoribook.generator.formats.lines import Lines, SourceLine
from hitoribook.generator.formats.rows import InputLine, split_cells
from hitoribook.generator.messages import quoted

_OPEN, _CLOSE, _INSIDE = r"[\[({]", r"[\])}]", r"[^\[\](){}]"
_MAKER = r"(?:new )?(?:[A-Za-z][\w.!<>]{0,30}+(?:\[\] ?)?|\[\]\w* ?)"  # vec!, List.of, new int[], []int
_BETWEEN = r"(?:[^\[\](){}\w]|[^\W\d]\w*+)*+"
# Three numbers, since a list of pairs is more likely one of cells. A call counts as a row only with a comma after it.
_NUMBERS = rf"(?:{_BETWEEN}\d[\w.]*+){{3}}{_INSIDE}*+"
_LIST = re.compile(rf"{_OPEN}(?=\s*+({_MAKER})?{_OPEN}{_NUMBERS}{_CLOSE}\s*+(?(1),|(?!{_CLOSE})))")
_ROW = re.compile(rf"[\s,;]*+(?:{_MAKER})?{_OPEN}({_INSIDE}*+){_CLOSE}")
_END = re.compile(rf"[\s,;]*+{_CLOSE}")
_LINES_AHEAD = 80  # enough for a first row with a line to each number


def list_start(line: SourceLine, lines: Lines) -> int | None:
    """Where in the line a list of rows opens. Its first row may be on a line below."""
    if not re.search(_OPEN, line.text):
        return None
    below = lines.ahead(_LINES_AHEAD) if open_brackets(line.text) > 0 else []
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
    return COMMENT.sub(lambda comment: " " * len(comment[0]), text)


def _outside(code: str, line: SourceLine) -> str:
    if stray := re.search(r"\b\d[\d.]*+(?:[\s,;|\"']+\d[\d.]*+){2,}", code):
        place = line.below(code.count("\n", 0, stray.start())).place
        raise refusal(f"{quoted(stray[0])} looks like a row, and is outside the list", place, "check the brackets")
    return code
