"""Real books, and a PDF editor with which to plant faults in copies of them."""

import hashlib
import json
import re
import shutil
from contextlib import closing
from functools import cached_property
from unittest.mock import patch

import pikepdf
import pypdfium2
import yaml

from hitoribook.book import build
from hitoribook.book.proof import proofread as proofreader
from hitoribook.book.proof.read.geometry import around
from hitoribook.book.proof.read.ink import read_ink
from hitoribook.book.proof.read.pages import read_page
from hitoribook.book.proof.solving import Solver
from hitoribook.book.spec import load_book
from support.pdf import texts
from support.puzzles import ROOT

FAULTS = ROOT / "tests" / "data" / "faults"
CHAPTERS = [
    {"id": "easy", "title": "Morning", "difficulty": "easy", "size": 8, "count": 6},
    {"id": "hard", "title": "Evening", "difficulty": "hard", "size": 8, "count": 4},
]
BRIEF = {"lessons": "rules"}  # where the lessons do not matter; the page count then hardly depends on the puzzles
_KEPT = {}  # the kept files of each book so far, by all that decides its puzzles


class Built:
    """A book that has been built, with what its manifest says and what the proofreader makes of it."""

    def __init__(self, folder, **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.spec, self.out = folder / "book.yaml", folder / "out"
        self.spec.write_text(
            yaml.safe_dump({"title": "Quiet Hours", "seed": 1, "hints": True, "chapters": CHAPTERS} | settings)
        )
        self.interior, self.book = self.out / "interior.pdf", load_book(self.spec)
        _build_sharing_puzzles(self.book, self.out)
        self._inks, self._pages, self._solver = {}, {}, Solver()
        self.manifest = json.loads((self.out / "manifest.json").read_text())
        self.proof = self.proofread(self.interior, self.book)
        self.printed = self.proof.printed
        self.blank = next((page.number for page in self.printed.pages if not page.extent), None)

    def puzzle(self, number):
        return self.manifest["puzzles"][number - 1]

    def page_saying(self, pattern):
        return next(number for number, text in enumerate(self._texts, 1) if re.search(pattern, text))

    @cached_property
    def _texts(self):
        return texts(self.interior)

    def proofread(self, path, book=None, printer=None):
        """Every check runs on the whole file, but a page that is still as it was built is not read again."""
        digests, is_first = _page_digests(path), not self._inks
        unread = iter(digests)

        def shared_ink(page):
            digest = next(unread)
            ink = self._inks.get(digest) or read_ink(page)
            if is_first:
                self._inks[digest] = ink
            return ink

        def shared_page(number, ink, vocabularies):
            digest = digests[number - 1]
            if ink is not self._inks.get(digest):
                return read_page(number, ink, vocabularies)
            if (key := (digest, number, *vocabularies)) not in self._pages:
                self._pages[key] = read_page(number, ink, vocabularies)
            return self._pages[key]

        solver = Solver if book else lambda *_: self._solver
        with patch.multiple(proofreader, read_ink=shared_ink, read_page=shared_page, Solver=solver):
            return proofreader.proofread(path, book, printer)


def _build_sharing_puzzles(book, out):
    """Books that differ only in how they are printed would make the same puzzles, so the first makes them for all."""
    if book.kept_folder.exists() or book.avoid or book.lenders:
        build(book.path, out, jobs=1)
        return
    chapters = [(one.id, one.requests, one.count, one.source) for one in book.chapters]
    key = (book.identity, book.seed, *chapters)
    for name, contents in _KEPT.get(key, {}).items():
        book.kept_folder.mkdir(exist_ok=True)
        (book.kept_folder / name).write_bytes(contents)
    build(book.path, out, jobs=1)
    files = (book.kept_folder / f"{one.id}.jsonl" for one in book.chapters if one.requests)
    _KEPT[key] = {path.name: path.read_bytes() for path in files}


def _page_digests(path):
    """For each page, a digest of all that it is drawn from: its boxes, its contents and its resources."""
    known = {}

    def described(node):
        if not (isinstance(node, pikepdf.Object) and node.is_indirect):
            return spelt_out(node)
        if node.objgen not in known:
            known[node.objgen] = "a loop"
            known[node.objgen] = hashlib.sha1(repr(spelt_out(node)).encode()).hexdigest()
        return known[node.objgen]

    def spelt_out(node):
        if isinstance(node, pikepdf.Array):
            return [described(item) for item in node]
        if not isinstance(node, pikepdf.Dictionary | pikepdf.Stream):
            return repr(node)
        entries = [(key, described(value)) for key, value in sorted(node.items()) if key not in ("/Parent", "/Annots")]
        data = node.read_raw_bytes() if isinstance(node, pikepdf.Stream) else b""
        return entries, hashlib.sha1(data).hexdigest()

    with pikepdf.open(path) as pdf:
        return [described(page.obj) for page in pdf.pages]


class Editor:
    """Corrects as a PDF editor does, by painting over. Places are points from the top left."""

    def __init__(self, built, folder, name="interior.pdf"):
        self.built, self.folder = built, shutil.copytree(built.out, folder / "edited")
        self.original, self.path = built.out / name, self.folder / name
        self.pdf, self.blank = pikepdf.open(self.original), built.blank
        self.digits = "SourceSans3-Semibold" if name == "cover.pdf" else "SourceSans3-Regular"

    def page(self, number):
        return self.pdf.pages[number - 1]

    def paint(self, page, operators):
        height = float(self.page(page).mediabox[3])
        self.page(page).contents_add(f"q 1 0 0 -1 0 {height} cm {operators} Q\n".encode())

    def shift(self, page, right=0, down=0):
        self.page(page).contents_add(f"1 0 0 1 {right} {-down} cm\n".encode(), prepend=True)

    def fill(self, page, box, paint="1 g"):
        self.paint(page, f"{paint} {box.left:.2f} {box.top:.2f} {box.width:.2f} {box.height:.2f} re f")

    def write(self, page, x, y, text, size=10.5, font="SourceSerif4-Regular", paint="0 g", width=None, turned=False):
        name, face = self.font(font)
        pairs = re.findall(r"<(..)> <(....)>", face.ToUnicode.read_bytes().decode())
        code_of = {chr(int(letter, 16)): int(code, 16) for code, letter in pairs} | {"\0": 0}
        codes = bytes(code_of[letter] for letter in text)
        natural = sum(float(face.Widths[code]) for code in codes) * size / 1000
        matrix = "0 1 1 0" if turned else f"{width / natural if width else 1:.3f} 0 0 -1"
        self.paint(page, f"BT {paint} {name} {size:.2f} Tf {matrix} {x:.2f} {y:.2f} Tm <{codes.hex()}> Tj ET")

    def font(self, font):
        fonts = sorted(self.page(1).Resources.Font.items())
        return next((name, face) for name, face in fonts if str(face.BaseFont).endswith(font))

    def retype(self, page, pattern, new, ground="1 g", paint="0 g"):
        """Replace the pattern's first group, in its own type and room. `new` may be a function of the old text."""
        with closing(pypdfium2.PdfDocument(self.original)) as document:
            glyphs = read_ink(document[page - 1]).glyphs
        text, owners = "", []
        for before, glyph in zip([glyphs[0], *glyphs], glyphs, strict=False):
            apart = glyph.after_space or abs(glyph.baseline - before.baseline) > 1 or glyph.start - before.end > 2
            text += " " * apart + glyph.text
            owners += [None] * apart + [glyph]
        match = re.search(pattern, text)
        assert match, f"page {page} does not say {pattern}: {text}"
        old = [glyph for glyph in owners[slice(*match.span(1))] if glyph]
        for glyph in old:
            self.fill(page, glyph.box.grown(0.05), ground)
        if new := new(match[1]) if callable(new) else new:
            first, style = old[0], old[0].style
            width = old[-1].end - first.start
            space = " " * first.after_space
            start = first.start - 0.2 * style.size * len(space)
            self.write(
                page,
                start,
                first.baseline,
                space + new,
                style.size,
                style.font,
                paint,
                width=width + first.start - start,
            )
        return around(glyph.box for glyph in old)

    def set_cell(self, figure, cell, number=None, shaded=None, dot=False):
        box = figure.grid.box_of([cell])
        shaded = cell in figure.grid.shaded if shaded is None else shaded
        text = str(figure.grid.numbers[cell[0]][cell[1]] if number is None else number)
        size = box.width * 0.6
        ground = 1 - (figure.grid.shade or 1) if shaded else 1
        self.fill(figure.page, box.grown(-0.4), f"{ground:.2f} g")
        if text:
            x, y = box.x - size * 0.25 * len(text), box.y + size * 0.32
            self.write(figure.page, x, y, text, size, self.digits, "1 g" if ground < 0.5 else "0 g")
        if dot:
            x, y, r = box.left + box.width * 0.82, box.top + box.height * 0.18, box.width * 0.1
            arcs = f"{x - r} {y - r} {x + r} {y - r} {x + r} {y} c {x + r} {y + r} {x - r} {y + r} {x - r} {y} c"
            self.paint(figure.page, f"0 g {x - r} {y} m {arcs} f")

    def set_grid(self, figure, grid, shaded=()):
        for r, row in enumerate(grid):
            for c, number in enumerate(row):
                self.set_cell(figure, (r, c), number, (r, c) in shaded)

    def draw_grid(self, page, frame, grid):
        """A cell at a time, as other programs draw."""
        side = frame.width / len(grid[0])
        for r, row in enumerate(grid):
            for c, number in enumerate(row):
                x, y = frame.left + c * side, frame.top + r * side
                self.paint(page, f"0 G 1 w {x:.2f} {y:.2f} {side:.2f} {side:.2f} re S")
                self.write(page, x + side * 0.35, y + side * 0.7, str(number), side * 0.6, "SourceSans3-Regular")

    def save(self):
        as_they_are = {"compress_streams": False, "stream_decode_level": pikepdf.StreamDecodeLevel.none}
        self.pdf.save(self.path, force_version=self.pdf.pdf_version, fix_metadata_version=False, **as_they_are)
        return self.path

    def proof(self, spec=False, printer=None):
        self.save()
        return self.built.proofread(self.folder / "interior.pdf", self.built.book if spec else None, printer)

    def faults(self, spec=False, printer=None):
        return faults(self.proof(spec, printer))


def faults(proof):
    """As (rule, page) pairs, the cover being page "cover"."""
    return {(finding.rule, "cover" if finding.on_cover else finding.page) for finding in proof.findings}


def plus(amount):
    return lambda old: str(int(old) + amount)
