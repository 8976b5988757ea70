"""Puzzles that fit in a word, which are Singles IDs and puzz.link URLs, and the saved games that hold such an ID."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import DIGITS, FILL_IT, ReadGrid, check_side
from hitoribook.generator.formats.lines import Lines, SourceLine
from hitoribook.generator.formats.pzprv3 import read_pzprv3
from hitoribook.generator.messages import counted, quoted
from hitoribook.generator.model import Grid

_BETWEEN_WORDS = re.compile(r"""(?:(?<!TrialData)\(|(?<!TrialData\(\d)\)|[\s,;|"'<>\[\]])+""")
_QUERY = r"\?(?:\w+=[^&?]*&)*"  # settings such as type=editor may come first
_PUZZLINK = re.compile(
    rf"(?:{_QUERY}|^(?=hitori))(?P<kind>[\w+-]{{1,30}})/(?:[a-z][\w:]{{0,19}}/){{0,2}}(?P<cols>\d+)/(?P<rows>\d+)(?=/|$)"
)
_SAVED_IN_URL = re.compile(rf"{_QUERY}(pzprv3(?:\.\d)?/.*)", re.DOTALL)
_UNREAD_LINKS = {
    "a Penpa+ link": re.compile(r"penpa[\w.-]{0,20}/\S{0,20}[?#]\w|[?#]m=(edit|solve)&p="),
    "a SudokuPad link": re.compile(r"(sudokupad\.app|app\.crackingthecryptic\.com)/\w"),
    "a link to a game other than Singles": re.compile(r"sgtatham/puzzles/\w+/(?!singles)\w+\.html#\d"),
    "a link that holds a puzzle": re.compile(r"[?#&](p|puzzle|problem|grid|board|load)=[^&]{16}"),
}
_PUZZLINK_HOST = re.compile(r"(puzz\.link|pzv\.jp)/p(\.html)?\?", re.IGNORECASE)
_SINGLES = re.compile(
    r"(?:^|\.html#)(?P<cols>\d+)(?:[x×](?P<rows>\d+))?(?P<level>d[a-z])?(?P<mark>[:#])(?P<body>.*)", re.ASCII
)
_SPACE_BEFORE_BODY = re.compile(r"(?<=[\dek]:) +(?=[0-9A-Za-z]{16})")
_COPY_AGAIN = "copy the whole of it again, on one line"
SAVE_START = re.compile(r"\s*SAVEFILE:")
_FIELD = re.compile(r"\s*([A-Z]{2,8})\s*:\d+:(.*)")  # a line of a saved game, as KEY:LENGTH:VALUE


def read_links(text: str, place: str) -> Iterator[ReadGrid]:
    """Every ID and URL in a line. The line's other words are their label."""
    if not any(mark in text for mark in ":#/"):
        return
    words = _BETWEEN_WORDS.split(_SPACE_BEFORE_BODY.sub("", text))
    grids = [_link(word, place) for word in words]
    label = " ".join(word for word, grid in zip(words, grids, strict=True) if not grid).strip(" :-*")
    yield from (ReadGrid(grid, place, label or None) for grid in grids if grid)


def _link(word: str, place: str) -> Grid | None:
    decoded = unquote(word)
    if saved := _SAVED_IN_URL.search(decoded):
        return read_pzprv3(SourceLine(saved[1], place, None), Lines([])).grid
    # In a puzz.link body "%" is a cell, so the URL is decoded only if its slashes were encoded.
    if match := _PUZZLINK.search(word) or _PUZZLINK.search(decoded):
        return _puzzlink(match, place)
    if _PUZZLINK_HOST.search(decoded):
        raise refusal("the URL holds no grid", place, "it should end in ?hitori/COLUMNS/ROWS/ and the numbers")
    for kind, pattern in _UNREAD_LINKS.items():
        if pattern.search(decoded):
            hint = "give the puzzle as a puzz.link URL or as rows of numbers; start the line with # to pass over it"
            raise refusal(f"this is {kind}, which hitoribook does not read", place, hint)
    return singles_grid(decoded, place)


def singles_grid(word: str, place: str) -> Grid | None:
    match = _SINGLES.search(word)
    if not match or not _is_meant_as_id(match):
        return None
    if match["mark"] == "#":
        hint = 'in Singles choose Game > Specific and copy the ID with ":" in it'
        raise refusal("this Singles ID is a random seed, which holds no grid", place, hint)
    rows, cols = _sides(match["rows"] or match["cols"], match["cols"], place)
    parts = re.split("[./-]", match["body"])
    body = "".join(parts) if list(map(len, parts)) == [cols] * rows else match["body"]
    if stray := re.search("[^1-9a-zA-Z]", body):
        row, col = divmod(stray.start(), cols)
        raise refusal(f"row {row + 1}, column {col + 1} of the Singles ID holds {quoted(stray[0])}", place, FILL_IT)
    return _in_rows(list(map(DIGITS.index, body)), rows, cols, "Singles ID", place)


def _is_meant_as_id(match: re.Match[str]) -> bool:
    """Not so the titles "10:30", "8x8:" and "1:Easy"."""
    body = match["body"]
    if match["level"]:
        return True
    if not body or re.fullmatch(r"[A-Z]?[a-z]{2,11}|\d\d:\d\d|\d\d[ap]m", body):
        return False
    return bool(match["rows"]) or len(body) >= 4


def _puzzlink(match: re.Match[str], place: str) -> Grid:
    if match["kind"].lower() not in ("hitori", "hitori_edit", "hitori_play"):
        raise refusal(f"the URL is of a {quoted(match['kind'])} puzzle, not a Hitori", place)
    rows, cols = _sides(match["rows"], match["cols"], place)
    body = re.split("[&#]", match.string[match.end() :])[0].strip("/")
    # pzpr's own encoder writes 16 to 35 as "-" and one digit. Only one of the two readings can fill the grid.
    cells = re.findall("-[g-z]|-[0-9a-f][0-9a-z]|.", body)
    if len(cells) > rows * cols:
        cells = re.findall("-[0-9a-z]{2}|.", body)
    if cells[rows * cols :][:1] == ["%"]:  # an encoded space or slash after the grid
        del cells[rows * cols :]
    for index, cell in enumerate(cells):
        if not re.fullmatch("-?[0-9a-z]+", cell) or not int(cell.lstrip("-"), 36):
            row, col = divmod(index, cols)
            fault = "is empty" if cell == "." else 'is a "?" clue' if cell in "%@" else f"holds {quoted(cell)}"
            raise refusal(f"row {row + 1}, column {col + 1} of the URL {fault}", place, FILL_IT)
    return _in_rows([int(cell.lstrip("-"), 36) for cell in cells], rows, cols, "URL", place)


def _sides(rows: str, cols: str, place: str) -> tuple[int, int]:
    height, width = (int(side.lstrip("0")[:9] or 0) for side in (rows, cols))
    check_side(height, "rows", place)
    check_side(width, "columns", place)
    return height, width


def _in_rows(numbers: list[int], rows: int, cols: int, form: str, place: str) -> Grid:
    if len(numbers) != rows * cols:
        needed = f"{counted(rows, 'row')} of {cols} need {rows * cols:,}"
        raise refusal(f"the {form} has {counted(len(numbers), 'number')}, and {needed}", place, _COPY_AGAIN)
    return tuple(tuple(numbers[start : start + cols]) for start in range(0, len(numbers), cols))


def read_singles_save(first: SourceLine, lines: Lines) -> ReadGrid:
    fields = {}
    while (line := lines.peek()) and not SAVE_START.match(line.text) and (field := _FIELD.match(line.text)):
        fields[field[1]] = next(lines)._replace(text=field[2].strip())
    if (game := fields.get("GAME")) and game.text != "Singles":
        raise refusal(f"the saved game is of {quoted(game.text)}, not Singles", game.place)
    size, body = fields.get("CPARAMS") or fields.get("PARAMS"), fields.get("DESC")
    if not (size and body and (grid := singles_grid(f"{size.text}:{body.text}", body.place))):
        raise refusal("the saved game lacks its size (CPARAMS) or its numbers (DESC)", first.place, "save it again")
    return ReadGrid(grid, first.place)
