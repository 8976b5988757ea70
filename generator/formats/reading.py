"""Reading a file of puzzles."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from hitoribook.generator.formats.decoding import decode
from hitoribook.generator.formats.grids import ReadGrid


def read_puzzles(source: str | Path) -> Iterator[ReadGrid]:
    lines = enumerate(decode(Path(source).read_bytes(), str(source)).split("\n"), 1)
    for filled, group in groupby(lines, lambda line: bool(line[1].strip())):
        block = list(group)
        if filled and block[0][1].startswith("{"):
            for number, line in block:
                entry = json.loads(line)
                yield ReadGrid(tuple(map(tuple, entry["grid"])), f"{source}:{number}", None, entry.get("setter"))
        elif filled:
            yield ReadGrid(tuple(tuple(map(int, line.split())) for _, line in block), f"{source}:{block[0][0]}")
