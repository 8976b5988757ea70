"""What the viewer shows of pages, puzzles and findings. Boxes are in points from a page's top left corner."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from PIL import Image

from hitoribook.book.printers import Printer
from hitoribook.book.proof import report
from hitoribook.book.proof.checks.printing import safe_area
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.proofread import Proof
from hitoribook.book.proof.read.cover import Panels
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.units import Trim

Record = dict[str, Any]
COVER_ID = "cover"


def page_record(page_id: str, label: str, sheet: Box, on_the_right: bool, printer: Printer, pages: int) -> Record:
    guides = [_guide("trim", sheet), _guide("margin", safe_area(sheet, on_the_right, printer, pages))]
    return _record(page_id, label, sheet, "right" if on_the_right else "left", guides)


def cover_record(sheet: Box, trim: Trim, printer: Printer, pages: int) -> Record:
    panels = Panels.of(sheet.width, sheet.height, trim, printer)
    return _record(COVER_ID, "Cover", sheet, "both", list(_cover_guides(panels, printer, pages)))


def _record(page_id: str, label: str, sheet: Box, side: str, guides: list[Record]) -> Record:
    return {"id": page_id, "label": label, "width": sheet.width, "height": sheet.height, "side": side, "guides": guides}


def _cover_guides(panels: Panels, printer: Printer, pages: int) -> Iterator[Record]:
    back, spine, front = panels.back, panels.spine, panels.front
    margin = 72 * printer.cover_margin
    by_spine, clearance = max(margin, 72 * printer.boards.hinge), 72 * printer.spine_clearance(spine.width / 72)
    if printer.bleed:
        fate = "folded round the boards" if printer.boards.wider else "cut off"
        yield _guide("bleed", back._replace(right=front.right), f"Tinted edge: the bleed, which is {fate}")
    yield _guide("panel", back, "Back")
    yield _guide("panel", front, "Front")
    yield _guide("margin", back.grown(-margin)._replace(right=back.right - by_spine), "Text stays inside")
    yield _guide("margin", front.grown(-margin)._replace(left=front.left + by_spine), "Text stays inside")
    yield _guide("barcode", panels.barcode, "Barcode")
    if spine.width > 0:
        for_text = spine.grown(-margin)._replace(left=spine.left + clearance, right=spine.right - clearance)
        takes_text = pages >= printer.spine_text_from and for_text.width > 0
        yield _guide("panel", spine, "Spine" if takes_text else "Spine: no text")
        if takes_text:
            yield _guide("margin", for_text)


def _guide(kind: str, box: Box, label: str = "") -> Record:
    return {"kind": kind, "box": _rounded(box), "label": label}


def _rounded(box: Box) -> list[float]:
    return [round(float(edge), 2) for edge in box]


def puzzle_records(puzzles: Mapping[int, str], hints: Mapping[int, str], answers: Mapping[int, str]) -> Record:
    """Each gives the id of a page by the puzzle's number."""
    return {
        str(number): {"puzzle": puzzles.get(number), "hint": hints.get(number), "answer": answers.get(number)}
        for number in sorted({*puzzles, *answers})
    }


def proof_record(proof: Proof, page_ids: Sequence[str]) -> Record:
    def record(finding: Finding) -> Record:
        remark = "a consequence" if finding.cause else report.whose_rule(finding)
        page = page_ids[finding.page - 1] if finding.page else None
        return {
            "severity": finding.severity,
            "about": " · ".join(filter(None, (proof.place_of(finding), finding.severity, finding.rule, remark))),
            "message": finding.message,
            "cause": finding.cause and proof.findings.index(finding.cause) + 1,
            "page": COVER_ID if finding.on_cover else page,
            "box": finding.box and _rounded(finding.box),
        }

    return {
        "tally": report.tally(proof),
        "summary": f"{report.what_was_read(proof)}. Checked against {report.standard(proof)}.",
        "findings": list(map(record, proof.findings)),
    }


def sheet_of(document: pdfium.PdfDocument, index: int) -> Box:
    return Box(0, 0, *document.get_page_size(index))


def page_picture(document: pdfium.PdfDocument, index: int, height: float) -> Image.Image:
    """At most twice as wide as `height`, which is in pixels. A page without colour is grey, for a smaller file."""
    # pdfium is not thread-safe, so nothing of it is left for the garbage collector.
    with closing(document[index]) as page:
        scale = min(height / page.get_height(), 2 * height / page.get_width())
        with closing(page.render(scale=scale, rev_byteorder=True)) as bitmap:
            pixels = bitmap.to_numpy()
            red, green, blue = (pixels[..., channel] for channel in range(3))
            is_grey = np.array_equal(red, green) and np.array_equal(red, blue)
            return Image.fromarray((red if is_grey else pixels[..., :3]).copy())
