"""A page as a reader takes it in: grids with their labels, running head, folio and prose. The ink is not kept."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, takewhile
from statistics import mode

from hitoribook.book.proof.read.geometry import Box, around
from hitoribook.book.proof.read.grids import PrintedGrid, find_grids, first_counter
from hitoribook.book.proof.read.ink import PageInk
from hitoribook.book.proof.read.labels import Label, Role, caption_below, label_above, with_references, with_stars
from hitoribook.book.proof.read.lines import TextBlock, TextLine, rows_of_lines, rows_of_words, text_blocks
from hitoribook.book.proof.read.vocabulary import Vocabulary
from hitoribook.generator.model import Cell, Grid
from hitoribook.generator.sketch import Window

_HEAD_ZONE = 100.0  # points from the top within which a running head lies, unless the margins are wider


@dataclass(frozen=True, slots=True)
class Figure:
    page: int
    grid: PrintedGrid
    label: Label | None

    @property
    def role(self) -> Role:
        """Without a label that can be read, the marks tell."""
        if self.label:
            return self.label.role
        if self.grid.counters or self.grid.dotted or self.grid.ringed:
            return "diagram"
        return "answer" if self.grid.shaded else "puzzle"

    @property
    def number(self) -> int | None:
        return self.label.number if self.label else None

    @property
    def name(self) -> str:
        if self.number is None:
            return "the diagram" if self.role == "diagram" else f"the unlabelled {self.role}"
        names = {"puzzle": "puzzle", "answer": "answer", "diagram": "the diagram of puzzle"}
        return f"{names[self.role]} {self.number}"

    @property
    def label_box(self) -> Box:
        return self.label.box if self.label else self.grid.frame


@dataclass(frozen=True)
class PrintedPage:
    number: int  # in the PDF, from 1
    width: float
    height: float
    extent: Box | None  # of all its ink; None on a blank page
    figures: tuple[Figure, ...]
    head: tuple[TextLine, ...]
    folio: TextLine | None
    prose: tuple[TextBlock, ...]
    smallest_type: float | None  # grids and labels included
    artwork: Box | None  # around all ink that is not type, or the folio's disc
    pictures: tuple[Box, ...]

    @property
    def printed_number(self) -> int | None:
        return int(self.folio.text) if self.folio else None

    def figures_of(self, role: Role) -> list[Figure]:
        return [figure for figure in self.figures if figure.role == role]

    @cached_property
    def lines(self) -> list[TextLine]:
        return [line for block in self.prose for line in block.lines]

    @property
    def captions(self) -> list[TextBlock]:
        return [one.label.caption for one in self.figures if one.label and one.label.caption]

    @property
    def runs_on(self) -> bool:
        """Whether the page continues a section, whose first page has no running head, though it may have a folio."""
        return bool(self.head)

    @cached_property
    def headings(self) -> list[str]:
        """The text in the largest type that holds a letter, after any that is larger still, such as a numeral."""
        least = max((line.size for line in self.lines if any(map(str.isalpha, line.text))), default=0)
        sizes = sorted({line.size for line in self.lines if line.size >= least}, reverse=True)
        return [" ".join(line.text for line in self.lines if line.size == size) for size in sizes]

    @cached_property
    def body_size(self) -> float:
        """The size of most of its prose."""
        sizes = Counter[float]()
        for line in self.lines:
            sizes[line.size] += len(line.text)
        return sizes.most_common(1)[0][0] if sizes else 0

    @cached_property
    def rows(self) -> list[list[TextLine]]:
        """The prose as a table: lines that share a baseline, from left to right."""
        return rows_of_lines(self.lines)


def section_from(first: PrintedPage, pages: list[PrintedPage]) -> list[PrintedPage]:
    """That page, and those that run on from it."""
    return [first, *takewhile(lambda page: page.runs_on, pages[first.number :])]


def read_page(number: int, ink: PageInk, vocabularies: Collection[Vocabulary]) -> PrintedPage:
    grids, glyphs = find_grids(ink)
    rows = rows_of_words(glyphs)
    labels: list[Label | None] = []
    taken: set[int] = set()
    for grid in list(grids):
        label, words = label_above(grid, grids, rows, vocabularies)
        if (grid.is_bare and not (label and label.role == "answer")) or (grid.is_pale and not label):
            grids.remove(grid)  # a table, or an ornament
            continue
        if label and label.role == "puzzle":
            label = with_stars(label, words[-1].size, ink.shapes)
            if label.page is None:
                vocabulary = next(one for one in vocabularies if one.language == label.language)
                label, more = with_references(label, grid, grids, rows, vocabulary)
                words += more
        labels.append(label)
        taken.update(word.serial for word in words)
    blocks = text_blocks([kept for row in rows if (kept := [word for word in row if word.serial not in taken])])
    for index, grid in enumerate(grids):
        if not labels[index] and (label := caption_below(grid, blocks, vocabularies)):
            labels[index] = label
            blocks = [block for block in blocks if block is not label.caption]
    folio = _folio(blocks, ink.height)
    head = _head(blocks, grids, ink.height - folio.box.top, folio.size) if folio else []
    figures = tuple(Figure(number, grid, label) for grid, label in zip(grids, labels, strict=True))
    prose = tuple(block for block in blocks if block is not folio and block not in head)
    return PrintedPage(
        number,
        ink.width,
        ink.height,
        ink.extent,
        figures,
        tuple(block.lines[0] for block in head),
        folio.lines[0] if folio else None,
        prose,
        float(ink.glyphs.sizes.min()) if ink.glyphs else None,
        _artwork(ink, folio.box if folio else None),
        tuple(picture.box for picture in ink.pictures),
    )


def _artwork(ink: PageInk, folio: Box | None) -> Box | None:
    boxes, inked = ink.shapes.boxes, (ink.shapes.fills > 0) | (ink.shapes.strokes > 0)
    if folio:
        inked &= (folio.x < boxes.left) | (boxes.right < folio.x) | (folio.y < boxes.top) | (boxes.bottom < folio.y)
    parts = [picture.box for picture in ink.pictures]
    if inked.any():
        parts.append(boxes.where(inked).around())
    return around(parts) if parts else None


def completed(pages: list[PrintedPage]) -> list[PrintedPage]:
    """The pages, with what can be read only by comparing one page with the others."""
    pages = _with_true_folios(pages)
    figures = [figure for page in pages for figure in page.figures]
    figures = list(_with_whole_answers(list(_with_chains(_with_whole_grids(figures))), pages))
    on_page = {page: tuple(some) for page, some in groupby(figures, lambda figure: figure.page)}
    return [replace(page, figures=on_page.get(page.number, ())) for page in pages]


def _with_true_folios(pages: list[PrintedPage]) -> list[PrintedPage]:
    """A table may also end its page with a number. A folio stands where the others do, or else counts with them."""
    folios = {page.number: page.folio for page in pages if page.folio}
    usual = mode([round(folio.baseline, 1) for folio in folios.values()] or [0])
    series = {page: (int(folio.text) - page, folio.bold) for page, folio in folios.items()}
    true = {series[page] for page, folio in folios.items() if abs(folio.baseline - usual) < 1}

    def as_prose(page: PrintedPage) -> PrintedPage:
        prose = (*(TextBlock((line,)) for line in page.head), *page.prose, TextBlock((folios[page.number],)))
        return replace(page, head=(), folio=None, prose=prose)

    return [as_prose(page) if page.folio and series[page.number] not in true else page for page in pages]


def _folio(blocks: list[TextBlock], height: float) -> TextBlock | None:
    """A number alone at the foot, below all other text."""
    lowest = max((block.lines[-1].baseline for block in blocks), default=0)
    foot = [block for block in blocks if lowest - block.lines[-1].baseline < 1]
    if len(foot) == 1 and lowest > height / 2 and foot[0].text.isdecimal() and len(foot[0].text) < 9:
        return foot[0]
    return None


def _head(blocks: list[TextBlock], grids: list[PrintedGrid], foot_margin: float, folio_size: float) -> list[TextBlock]:
    """Single lines that stand above everything else. Type much larger than the folio is a section's title."""
    highest = min(block.lines[0].baseline for block in blocks)
    top = [block for block in blocks if block.lines[0].baseline - highest < 1]
    clear = all(len(block.lines) == 1 and block.size < 1.2 * folio_size for block in top)
    clear = clear and all(highest < grid.frame.top for grid in grids)
    return top if clear and highest < max(_HEAD_ZONE, 1.25 * foot_margin) else []


def _with_whole_grids(figures: list[Figure]) -> Iterator[Figure]:
    """A diagram may show only a part of a grid. Its counters say which part, and another printing gives the rest."""
    puzzles = {one.number: one.grid.numbers for one in reversed(figures) if one.role == "puzzle" and one.number}
    uncited = dict.fromkeys(one.grid.numbers for one in figures if one.role == "diagram" and not one.number)
    largest_first = sorted(uncited, key=lambda grid: -len(grid) * len(grid[0]))
    for figure in figures:
        if figure.role != "diagram" or len(figure.grid.counters) < 2:
            wholes = []
        elif not figure.label:  # its caption is in words that we cannot read
            wholes = [*(one.grid.numbers for one in figures if one.role == "puzzle"), *largest_first]
        elif figure.number:
            wholes = [puzzles[figure.number]] if figure.number in puzzles else []
        else:
            wholes = largest_first
        yield replace(figure, grid=next(filter(None, (_placed_in(grid, figure.grid) for grid in wholes)), figure.grid))


def _with_chains(figures: Iterable[Figure]) -> Iterator[Figure]:
    """Where a trial has a diagram for each step, a mark's place in it is the step at which it first shows."""
    orders: dict[Cell, int] = {}
    for figure in figures:
        step, marks = figure.label and figure.label.step, figure.grid.supposed
        if step and marks and not marks[0].order:
            orders = {mark.cell: step for mark in marks} | (orders if step > 1 else {})
            numbered = sorted((mark._replace(order=orders[mark.cell]) for mark in marks), key=lambda mark: mark.order)
            figure = replace(figure, grid=replace(figure.grid, supposed=tuple(numbered)))
        yield figure


def _placed_in(whole: Grid, part: PrintedGrid) -> PrintedGrid | None:
    left, top = ((first_counter(texts) or 1) - 1 for texts in part.counters)
    rows, cols = range(top, top + part.size[0]), range(left, left + part.size[1])
    if tuple(row[cols.start : cols.stop] for row in whole[rows.start : rows.stop]) != part.numbers:
        return None
    if whole == part.numbers:
        return part

    def moved(cell: Cell) -> Cell:
        return cell[0] + top, cell[1] + left

    return replace(
        part,
        numbers=whole,
        crop=Window(rows, cols),
        shaded=tuple(map(moved, part.shaded)),
        dotted=tuple(map(moved, part.dotted)),
        picked=tuple(map(moved, part.picked)),
        ringed=tuple(map(moved, part.ringed)),
        struck=tuple(map(moved, part.struck)),
        supposed=tuple(mark._replace(cell=moved(mark.cell)) for mark in part.supposed),
    )


def _with_whole_answers(figures: list[Figure], pages: list[PrintedPage]) -> Iterator[Figure]:
    """A dated answer takes its number from its puzzle, and a compact one the numbers in its cells."""
    numbered = {one.number: one for one in reversed(figures) if one.role == "puzzle" and one.number}
    showing = {one.grid.numbers: one.number for one in reversed(figures) if one.role == "puzzle" and one.number}
    due = min(numbered, default=1)
    for figure in figures:
        if (label := figure.label) and label.role == "answer":
            if label.day:
                # A missing answer must not put all the later ones out by one.
                later = (numbered[number] for number in range(due, due + 40) if number in numbered)
                same_day = (one for one in later if one.label and one.label.day and one.label.day[:2] == label.day[:2])
                meant = (one.number for one in same_day if pages[one.page - 1].printed_number in (None, label.page))
                label = replace(label, number=showing.get(figure.grid.numbers) or next(meant, due))
            due = (label.number or due) + 1
            grid, puzzle = figure.grid, numbered.get(label.number or 0)
            if grid.is_bare and puzzle and puzzle.grid.size == grid.size:
                grid = replace(grid, numbers=puzzle.grid.numbers)
            figure = Figure(figure.page, grid, label)
        yield figure
