"""Reading puzzles from a file, standard input or the command line. Each line shows which form it is in."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.brackets import list_start, read_lists, take_bracketed
from hitoribook.generator.formats.grids import FORMS, LONGEST_LINE, ReadGrid
from hitoribook.generator.formats.json_grids import JSON_START, read_json
from hitoribook.generator.formats.lines import Lines, SourceLine, read_lines
from hitoribook.generator.formats.links import SAVE_START, read_links, read_singles_save
from hitoribook.generator.formats.pzprv3 import PZPRV3_START, read_pzprv3
from hitoribook.generator.formats.rows import InputLine, classify, is_comment, with_words_as_labels
from hitoribook.generator.formats.text_grids import gather
from hitoribook.generator.messages import file_meant, printable, shortened


def read_puzzles(source: str | Path) -> Iterator[ReadGrid]:
    """Every puzzle of a file, in order. A str may also be "-" for standard input, a Singles ID or a puzz.link URL.

    Raises HitoriError on reaching a fault, and if there is no puzzle at all.
    """
    if source == "":
        raise refusal("the file's name is empty")
    name = "<stdin>" if source == "-" else printable(str(source))
    try:
        if source == "-":
            if sys.stdin is None:
                raise refusal("cannot be read: it is closed", name)
            yield from parse(read_lines(sys.stdin.buffer, name), name)
        elif isinstance(source, str) and not os.path.lexists(source) and (given := _given_directly(source)):
            yield from given
        else:
            with Path(source).open("rb") as stream:
                yield from parse(read_lines(stream, name), name)
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror}", shortened(name, 300), file_meant(Path(source))) from error


def parse(lines: Iterable[SourceLine], name: str) -> Iterator[ReadGrid]:
    read = None
    for read in gather(with_words_as_labels(_entries(Lines(lines)))):
        yield read
    if read is None:
        raise refusal("holds no puzzle", name, FORMS)


def _given_directly(text: str) -> list[ReadGrid]:
    name = shortened(text, 40)
    if PZPRV3_START.match(text) and "/" in text:
        return list(parse([SourceLine(text, name, None)], name))
    given = list(read_links(text, name))
    if not given and "://" in text:
        raise refusal("is not a puzz.link URL", name, "nothing is downloaded: save the puzzle and name its file")
    return given


def _entries(lines: Lines) -> Iterator[InputLine | ReadGrid]:
    for line in lines:
        if JSON_START.match(line.text):
            yield from read_json(take_bracketed(line, lines), lines)
        elif len(line.text) > LONGEST_LINE:
            raise refusal(f"the line is over the limit of {LONGEST_LINE:,} characters", line.place)
        elif PZPRV3_START.match(line.text):
            yield read_pzprv3(line, lines)
        elif SAVE_START.match(line.text):
            yield read_singles_save(line, lines)
        elif is_comment(line.text):
            yield classify(line)
        elif links := list(read_links(line.text, line.place)):
            yield from links
        elif (start := list_start(line, lines)) is not None:
            yield from read_lists(take_bracketed(line, lines, start, "list"))
        else:
            yield classify(line)
