"""A book in a scratch folder, worked on through the command line."""

import json
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import yaml

from hitoribook.book.kept.keeper import open_keeper
from hitoribook.book.progress import Reporter
from hitoribook.book.spec import load_book
from support.command import call
from support.puzzles import ROOT

EASY = {"id": "easy", "difficulty": "easy", "size": 6, "count": 4}
HARD = {"id": "hard", "difficulty": "hard", "size": 6, "count": 3}


@dataclass
class Said:
    stdout: str
    stderr: str

    def suggestion(self, verb):
        """The arguments of the command that the messages tell the user to run."""
        return shlex.split(re.search(rf"hitoribook ({verb} .*)", self.stderr)[1])


class Project:
    def __init__(self, folder, name="book", **settings):
        self.folder, self.spec = folder, folder / f"{name}.yaml"
        self.kept, self.out = folder / f"{name}.puzzles", folder / "output" / name
        self.settings = {"title": "Test Book", "printer": "none", "seed": 1}
        self.edit(**({} if "puzzles_from" in settings else {"chapters": [EASY, HARD]}) | settings)

    def edit(self, **settings):
        self.settings |= settings
        self.folder.mkdir(exist_ok=True)
        self.spec.write_text(yaml.safe_dump(json.loads(json.dumps(self.settings))))
        return self

    def run(self, *arguments, expect=0):
        result = call(*arguments, expect=expect, cwd=self.folder)
        return Said(result.stdout, result.stderr)

    def build(self, *options, expect=0):
        return self.run("build", self.spec.name, *options, expect=expect)

    def regenerate(self, *options, expect=0):
        return self.run("regenerate", self.spec.name, *options, expect=expect)

    def restore(self, *options, expect=0):
        return self.run("restore", self.spec.name, *options, expect=expect)

    def make(self, *arguments):
        """With the tests' own environment in place of .venv."""
        command = ["make", "-f", ROOT / "Makefile", "-o", ".venv/.installed", f"BIN={Path(sys.executable).parent}"]
        done = subprocess.run([*command, *arguments], cwd=self.folder, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def records(self, chapter=None):
        puzzles = json.loads((self.out / "manifest.json").read_text())["puzzles"]
        return [record for record in puzzles if chapter in (None, record["chapter"])]

    def grids(self, chapter=None):
        return [tuple(map(tuple, record["grid"])) for record in self.records(chapter)]

    def pages(self, name="interior.pdf"):
        document = pypdfium2.PdfDocument((self.out / name).read_bytes())
        return [page.get_textpage().get_text_range() for page in document]

    def references(self):
        return [(record["number"], record["page"], record["answer_page"]) for record in self.records()]

    def references_in_print(self):
        """Each puzzle's number, the page it is found on, and the page to which it sends the reader."""
        label = re.compile(r"Puzzle (\d+)\s+\w+ · \S+\s+Answer on page (\d+)")
        found = ((page, label.findall(text)) for page, text in enumerate(self.pages(), 1))
        return [(int(number), page, int(answer)) for page, labels in found for number, answer in labels]

    def snapshot(self):
        return contents(self.kept) | contents(self.out)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()} if folder.exists() else {}


def stocked(project):
    """Each chapter's puzzles by its id, made where they are missing."""
    with open_keeper(load_book(project.spec), Reporter(), 1) as keeper:
        keeper.fill()
        return {entry.chapter.id: entry.puzzles for entry in keeper.stock()}


def formats(project):
    return {name: json.loads(data.splitlines()[0])["format"] for name, data in contents(project.kept).items()}


def as_text(grid):
    return "".join(" ".join(map(str, row)) + "\n" for row in grid)


def shows(page, grid):
    return "".join(as_text(grid).split()) in "".join(page.split())


def disguised(grid):
    """Turned a quarter and renumbered."""
    top = max(map(max, grid))
    return tuple(tuple(top + 1 - number for number in row) for row in zip(*grid[::-1], strict=True))


def essence(grid):
    """Equal for disguises of one puzzle, and worked out apart from the product's fingerprint."""
    forms = []
    for _ in range(4):
        grid = tuple(zip(*grid[::-1], strict=True))
        for view in (grid, grid[::-1]):
            cells = [number for row in view for number in row]
            forms.append((len(view), tuple(map(cells.index, cells))))
    return min(forms)
