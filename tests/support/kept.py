"""A book in a scratch folder, worked on through the command line."""

import itertools
import json
import multiprocessing
import os
import re
import shlex
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
import yaml

from hitoribook.book.kept.keeper import open_stock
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
    code: int

    def suggestion(self, verb, having=""):
        """The arguments of the command that the messages tell the user to run."""
        return shlex.split(re.search(rf"hitoribook ({verb} (?=.*{having}).*)", self.stderr)[1])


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
        return Said(result.stdout, result.stderr, result.returncode)

    def stops(self, *arguments):
        """What a command says that must exit with 2 and write nothing. It builds, unless another is given."""
        before = everything_in(self.folder)
        said = self.run(*arguments or ("build", self.spec.name), expect=2)
        assert everything_in(self.folder) == before
        return said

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

    def days(self):
        return {record["date"]: record["grid"] for record in self.records()}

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


class BareProject(Project):
    """Without lessons, which take most of the time of a small build."""

    def __init__(self, folder, name="book", **settings):
        super().__init__(folder, name, **{"lessons": "none"} | settings)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()} if folder.exists() else {}


def in_a_child(work):
    child = multiprocessing.get_context("fork").Process(target=work)
    child.start()
    child.join()
    return child.exitcode


def killed_at(step, book, *arguments, expect=0, within="book.puzzles|book.published|output"):
    """Run a command and kill it just before its nth write, rename or deletion. False if it ends before that."""
    steps = itertools.count(1)

    def watch(event, details):
        changes = event in ("os.rename", "os.remove") or (event == "open" and details[1] == "w")
        if changes and re.search(within, str(details[0])) and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def work():
        sys.addaudithook(watch)
        book.run(*arguments, expect=expect)

    code = in_a_child(work)
    assert code in (0, -signal.SIGKILL)
    return code != 0


def kept_files(folder):
    """Without the ledger."""
    return {name: data for name, data in contents(folder).items() if name.endswith(".jsonl")}


def everything_in(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def stocked(project):
    """Each chapter's puzzles by its id, made where they are missing."""
    with open_stock(load_book(project.spec), Reporter(), 1) as (stock, _):
        return {entry.chapter.id: entry.puzzles for entry in stock}


def formats(project):
    return {name: json.loads(data.splitlines()[0])["format"] for name, data in kept_files(project.kept).items()}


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
