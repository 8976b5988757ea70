"""Puzzle files and specs written from a test's text."""

import io

import pytest

from hitoribook.book.spec import load_book
from hitoribook.generator.errors import HitoriError
from hitoribook.generator.formats.lines import read_lines
from hitoribook.generator.formats.reading import parse
from support.puzzles import REFERENCE, ROOT

FORMS = ROOT / "tests" / "data" / "forms"
EIGHT, OTHER_EIGHT, TEN = (REFERENCE[name]["grid"] for name in ("worked-example", "corner-trial", "three-trials"))
CHAPTERS = "chapters: [{difficulty: easy, count: 5}]\n"


def _bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def read(content):
    return list(parse(read_lines(io.BytesIO(_bytes(content)), "f"), "f"))


def grids(content):
    return [entry.grid for entry in read(content)]


def refused(content):
    """The place and the message, without the hint."""
    with pytest.raises(HitoriError) as caught:
        read(content)
    (problem,) = caught.value.problems
    return f"{problem.place}: {problem.message}"


def typed(grid, between=" ", row="{}", cell=str):
    return "".join(row.format(between.join(map(cell, numbers))) + "\n" for numbers in grid)


def letter(number):
    return "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[number]


class Specs:
    """A folder of specs. Mistakes come back as (place within the folder, message, hint)."""

    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content=""):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(_bytes(content))
        return path

    def load(self, content):
        return load_book(self.write("book.yaml", content))

    def book(self, settings):
        return self.load(f"title: T\n{settings}\n{CHAPTERS}")

    def mistakes(self, content):
        with pytest.raises(HitoriError) as caught:
            self.load(content)
        inside = f"{self.folder}/"
        return [
            tuple((part or "").replace(inside, "") for part in (problem.place, problem.message, problem.hint))
            for problem in caught.value.problems
        ]
