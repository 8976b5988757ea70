"""The games that Simon Tatham's Puzzles save: a line a field, as KEY:LENGTH:VALUE."""

import re

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.grids import ReadGrid
from hitoribook.generator.formats.lines import Lines, SourceLine
from hitoribook.generator.formats.links import singles_grid
from hitoribook.generator.messages import quoted

_FIELD = re.compile(r"\s*([A-Z]{2,8})\s*:\d+:(.*)")


def starts_singles_save(text: str) -> bool:
    return text.lstrip().startswith("SAVEFILE:")


def read_singles_save(first: SourceLine, lines: Lines) -> ReadGrid:
    fields = {}
    while (line := lines.peek()) and not starts_singles_save(line.text) and (field := _FIELD.match(line.text)):
        fields[field[1]] = next(lines)._replace(text=field[2].strip())
    if (game := fields.get("GAME")) and game.text != "Singles":
        raise refusal(f"the saved game is of {quoted(game.text)}, not Singles", game.place)
    size, body = fields.get("CPARAMS") or fields.get("PARAMS"), fields.get("DESC")
    if not (size and body and (grid := singles_grid(f"{size.text}:{body.text}", body.place))):
        raise refusal("the saved game lacks its size (CPARAMS) or its numbers (DESC)", first.place, "save it again")
    return ReadGrid(grid, first.place)
