"""The cover as a buyer takes it in: the text of its three panels, its grids and its barcode."""

import io
import warnings
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2 as pdfium
from pikepdf import ContentStreamInstruction, Name, Operator, Stream

from hitoribook.book.printers import Printer
from hitoribook.book.proof.read.barcode import Barcode, scan
from hitoribook.book.proof.read.geometry import Box, Boxes, Flags
from hitoribook.book.proof.read.grids import PrintedGrid, find_grids
from hitoribook.book.proof.read.ink import Glyphs, PageInk, read_ink
from hitoribook.book.proof.read.ink.shapes import fill_tones
from hitoribook.book.proof.read.lines import (
    BlockOnPage,
    TextBlock,
    TextLine,
    blocks_of_rows,
    lines_of,
    rows_of_lines,
    runs_of,
    whole_rows,
)
from hitoribook.book.proof.read.objects import Node, entry, open_pdf
from hitoribook.book.units import Trim

_BARCODE_WIDTH, _BARCODE_HEIGHT = 2 * 72, 1.2 * 72
_WIDEST_SPACE = 1.3  # ems
_SCALE = 5  # pixels to the point: enough to scan a barcode

_SETS_FILL = {"g", "rg", "k", "sc", "scn"}


@dataclass(frozen=True)
class Panels:
    """Measured inwards from the edges of the sheet as it is, so the spine is whatever is left between the sides."""

    back: Box  # a hardcover's whole board
    spine: Box
    front: Box
    barcode: Box

    @classmethod
    def of(cls, width: float, height: float, trim: Trim, printer: Printer) -> "Panels":
        bleed, side = printer.bleed * 72, (trim.width + printer.boards.wider) * 72
        edges = (bleed, bleed + side, width - bleed - side, width - bleed)
        back, spine, front = (Box(edges[index], bleed, edges[index + 1], height - bleed) for index in range(3))
        from_hinge, from_foot = printer.barcode_inset
        right, bottom = back.right - (printer.boards.hinge + from_hinge) * 72, back.bottom - from_foot * 72
        return cls(back, spine, front, Box(right - _BARCODE_WIDTH, bottom - _BARCODE_HEIGHT, right, bottom))

    def of_each(self, boxes: Boxes) -> tuple[Flags, Flags, Flags]:
        """Which are on the back, which on the spine and which on the front."""
        on_back = boxes.x < self.spine.left
        on_front = ~on_back & (boxes.x > self.spine.right)
        return on_back, ~(on_back | on_front), on_front


@dataclass(frozen=True)
class PrintedCover:
    """Each panel's text is a line a row, in reading order, without the numbers of grids or the barcode."""

    path: Path
    ink: PageInk
    panels: Panels
    back: tuple[TextLine, ...]
    spine: tuple[TextLine, ...]
    front: tuple[TextLine, ...]
    grids: tuple[PrintedGrid, ...]
    barcode: Barcode | None
    barcode_text: tuple[TextLine, ...]
    in_several_inks: frozenset[int]  # the `order` of whatever is not filled with black ink alone

    @property
    def texts(self) -> list[BlockOnPage]:
        blocks = *blocks_of_rows(self.front), *blocks_of_rows(self.back), *(TextBlock((one,)) for one in self.spine)
        return [BlockOnPage(block, 1, on_cover=True) for block in blocks]

    def is_pictured(self, box: Box) -> bool:
        return any(picture.box.holds(box.x, box.y) for picture in self.ink.pictures)


def read_cover(path: Path, trim: Trim, printer: Printer) -> PrintedCover:
    with open_pdf(path) as (rendered, pdf):
        with closing(rendered[0]) as page:
            ink = read_ink(page, _SCALE)
        panels = Panels.of(ink.width, ink.height, trim, printer)
        # A printer's wider margin for text moves the barcode, figures and all, further in.
        barcode = scan(ink.pixels, panels.barcode.grown(max(0, printer.cover_margin - min(printer.barcode_inset)) * 72))
        several_inks = painted_in_several_inks(pdf) if barcode or printer.pdfx else frozenset()
    return cover_from(path, ink, panels, barcode, several_inks)


def cover_from(
    path: Path, ink: PageInk, panels: Panels, barcode: Barcode | None, several_inks: frozenset[int]
) -> PrintedCover:
    grids, glyphs = find_grids(ink)
    on_back, on_spine, on_front = panels.of_each(glyphs.boxes)
    by_bars = glyphs.boxes.centred_in(barcode.box.grown(barcode.box.width / 3)) if barcode else np.False_
    back, figures = _rows(glyphs.where(on_back & ~by_bars)), _rows(glyphs.where(on_back & by_bars))
    spine, front = _spine(glyphs.where(on_spine)), _phrases(glyphs.where(on_front))
    return PrintedCover(path, ink, panels, back, spine, front, tuple(grids), barcode, figures, several_inks)


def _rows(glyphs: Glyphs) -> tuple[TextLine, ...]:
    return tuple(whole_rows(lines_of(glyphs)))


def _phrases(glyphs: Glyphs) -> tuple[TextLine, ...]:
    """Like rows, but texts that stand side by side are parted by a change of size, or by a wide gap."""
    phrases: list[TextLine] = []
    for size in set(glyphs.sizes.tolist()):
        for row in rows_of_lines(lines_of(glyphs.where(glyphs.sizes == size))):
            runs = runs_of(row, lambda run, line: run[-1].box.gap_across(line.box) <= _WIDEST_SPACE * line.size)
            phrases += [whole_rows(run)[0] for run in runs]
    return tuple(sorted(phrases, key=lambda line: (round(line.baseline), line.box.left)))


def _spine(glyphs: Glyphs) -> tuple[TextLine, ...]:
    """Turned text is turned upright to be read. It runs down an English spine, and often up a German one."""
    turned = glyphs.where(glyphs.in_style(lambda style: not style.upright))
    way = 1 if (turned.boxes.y - turned.baselines).sum() > 0 else -1
    boxes = _turned(turned.boxes, way)
    upright = replace(
        turned,
        boxes=boxes,
        starts=way * turned.baselines,
        ends=boxes.right + turned.sizes / 4,
        baselines=-way * turned.starts,
        styles=[style._replace(upright=True) for style in turned.styles],
    )

    def in_place(line: TextLine) -> TextLine:
        [box] = _turned(Boxes(np.array(line.box)[:, None]), -way)
        return line._replace(box=box, word_edges=((box.left, box.right),) * len(line.word_edges))

    # Lines of different sizes are centred on the spine, and so do not share a baseline.
    lines = sorted(_rows(upright), key=lambda line: line.box.left)
    return *map(in_place, lines), *_rows(glyphs)


def _turned(boxes: Boxes, way: int) -> Boxes:
    return Boxes.between(way * boxes.top, -way * boxes.left, way * boxes.bottom, -way * boxes.right)


def painted_in_several_inks(pdf: pikepdf.Pdf) -> frozenset[int]:
    """The `order` of each mark that needs more than the black plate.

    pdfium gives every colour as RGB, so the page is repainted, mixtures white and all else black, and read again.
    """
    forms = [one for one in pdf.objects if isinstance(one, Stream) and entry(one, "/Subtype") == Name.Form]
    # A stream that cannot be parsed is reported as damage.
    with suppress(pikepdf.PdfError, pikepdf.models.PdfParsingError, TypeError, ValueError):
        pdf.pages[0].obj.Contents = pdf.make_stream(_repainted(pdf.pages[0].obj))
        for form in forms:
            form.write(_repainted(form))
        pdf.save(copy := io.BytesIO(), compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
        with closing(pdfium.PdfDocument(copy.getvalue())) as document, closing(document[0]) as page:
            return frozenset(order for order, tone in enumerate(fill_tones(page)) if not tone)
    return frozenset()


def _repainted(owner: Node) -> bytes:
    with warnings.catch_warnings(action="ignore"):
        instructions = pikepdf.parse_content_stream(owner)
    for index, instruction in enumerate(instructions):
        if str(instruction.operator) in _SETS_FILL:
            inks: list[Node] = list(instruction.operands)
            is_black_alone = len(inks) == 1 or (len(inks) == 4 and inks[:3] == [0, 0, 0])
            instructions[index] = ContentStreamInstruction([int(not is_black_alone)], Operator("g"))
    return pikepdf.unparse_content_stream(instructions)
