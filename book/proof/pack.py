"""The proof pack: facing pages and the cover as pictures, a contact sheet, and the viewer that leafs through them."""

import io
import math
import re
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFont

from hitoribook.book.files import delete_drafts
from hitoribook.book.output.folder import OutputFolder
from hitoribook.book.progress import Reporter
from hitoribook.book.proof.checks.printing import trim_of
from hitoribook.book.proof.proofread import Proof
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.lines import runs_of
from hitoribook.book.proof.read.our_text import OurText
from hitoribook.book.proof.read.printed import PrintedBook
from hitoribook.book.proof.viewer import contents, viewer_page
from hitoribook.book.proof.viewer.contents import Record, page_picture, sheet_of

INDEX, CONTACT_SHEET, COVER = "index.html", "contact-sheet.png", "cover.png"
COLOURS = {"error": "#d4152b", "warning": "#b85f00", "desk": "#2b2f36"}

_DPI, _MOST_HEIGHT = 200, 2400  # enough to read the answers; pixels
_SHEET_PIXELS = 16_000_000
_FEW_GREYS = [17 * round(grey / 17) for grey in range(256)]  # enough for type and lines, in a much smaller file

Drawn = list[tuple[Record, Image.Image]]  # the pages of one picture


def write_pack(proof: Proof, folder: Path, reporter: Reporter | None = None) -> Path:
    """Returns the page to open."""
    ids, pairs, reporter = _page_ids(proof.printed), _facing_pages(proof.printed), reporter or Reporter()
    found, trim = contents.proof_record(proof, ids), trim_of(proof.printed.pages)
    names = [COVER, *pairs] if proof.cover else list(pairs)
    pack = OutputFolder(folder, "give --pack a folder of its own", proof.book.path if proof.book else None)
    pack.check([INDEX, CONTACT_SHEET, *names])
    sheet = _ContactSheet(len(names), 2 * trim.width / trim.height, found["findings"])
    pages: list[Record] = []
    files = {}
    with reporter.progress("Drawing the pack", len(names)) as advance:
        for name, drawn in _pictures(proof, pairs, ids):
            picture, records = _side_by_side(drawn, name), [record for record, _ in drawn]
            is_line_art = name in pairs and not any(proof.printed.pages[page - 1].pictures for page in pairs[name])
            files[name] = _png(picture.point(_FEW_GREYS) if is_line_art and picture.mode == "L" else picture)
            sheet.add(picture, records)
            pages += records
            advance()
    title = proof.book.title if proof.book else proof.path.name
    page = viewer_page({"title": title, "pages": pages, "puzzles": _puzzles(proof.printed, ids), "proof": found})
    files |= {CONTACT_SHEET: _png(sheet.image), INDEX: page.encode(errors="replace")}
    delete_drafts([folder])
    pack.write(files, reporter, outdated=[*pack.names("spread-*.png"), COVER])
    return folder / INDEX


def _png(picture: Image.Image) -> bytes:
    picture.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()


def _page_ids(printed: PrintedBook) -> list[str]:
    """The printed numbers, unless they cannot tell the pages apart."""
    places = range(1, len(printed.pages) + 1)
    numbers = list(map(printed.number_of, places))
    return list(map(str, numbers if min(numbers) > 0 and len(set(numbers)) == len(numbers) else places))


def _puzzles(printed: PrintedBook, ids: list[str]) -> Record:
    found = printed.puzzle_numbered, dict(reversed(OurText(printed).hints)), printed.answer_numbered
    return contents.puzzle_records(*({number: ids[one.page - 1] for number, one in some.items()} for some in found))


def _facing_pages(printed: PrintedBook) -> dict[str, list[int]]:
    """The pages of each spread, by the name of its picture."""
    is_right = printed.is_on_the_right
    pairs = runs_of(range(1, len(printed.pages) + 1), lambda _, page: is_right(page) and not is_right(page - 1))
    return {f"spread-{index:03}.png": pair for index, pair in enumerate(pairs, 1)}


def _pictures(proof: Proof, pairs: dict[str, list[int]], ids: list[str]) -> Iterator[tuple[str, Drawn]]:
    printed, printer, count = proof.printed, proof.printer, len(proof.printed.pages)

    def picture_of(document: pdfium.PdfDocument, index: int) -> Image.Image:
        return page_picture(document, index, min(sheet_of(document, index).height / 72 * _DPI, _MOST_HEIGHT))

    if proof.cover:
        # Of a cover that cannot be drawn, a finding says so.
        with suppress(pdfium.PdfiumError), closing(pdfium.PdfDocument(proof.cover)) as cover:
            record = contents.cover_record(sheet_of(cover, 0), trim_of(printed.pages), printer, count)
            yield COVER, [(record, picture_of(cover, 0))]
    with closing(pdfium.PdfDocument(proof.path)) as interior:
        for name, pair in pairs.items():
            drawn: Drawn = []
            for page in pair:
                label, sheet = re.sub("^page", "Page", printed.name_of(page)), sheet_of(interior, page - 1)
                record = contents.page_record(
                    ids[page - 1], label, sheet, printed.is_on_the_right(page), printer, count
                )
                drawn.append((record, picture_of(interior, page - 1)))
            yield name, drawn


def _side_by_side(drawn: Drawn, name: str) -> Image.Image:
    """Each record is told where in the picture its page lies."""
    width, height = map(max, zip(*(image.size for _, image in drawn), strict=True))
    mode = "L" if all(image.mode == "L" for _, image in drawn) else "RGB"
    spread = Image.new(mode, (width if name == COVER else 2 * width, height), COLOURS["desk"])
    for record, image in drawn:
        left = width if record["side"] == "right" else width - image.width
        spread.paste(image, (left, 0))
        record["picture"] = _part_of(spread, name, Box(left, 0, left + image.width, image.height))
    return spread


def _part_of(image: Image.Image, name: str, box: Box) -> Record:
    across, down = image.size
    shares = box.left / across, box.top / down, box.width / across, box.height / down
    return {"file": name, "crop": [round(share, 6) for share in shares]}


class _ContactSheet:
    """The thumbnails shrink as the book grows, so that the sheet's size is bounded."""

    _CAPTION, _GAP = 34, 8

    def __init__(self, count: int, aspect: float, findings: list[Record]) -> None:
        self._across = max(5, round(math.sqrt(count / 2.5)))
        self._width = max(16, min(380, int(math.sqrt(_SHEET_PIXELS * aspect / count))))
        self._height = min(int(self._width / aspect), 2 * self._width) + self._CAPTION
        self._count, self._faults = 0, {(finding["page"], finding["severity"]) for finding in findings}
        size = (self._across * self._width, math.ceil(count / self._across) * self._height)
        self.image = Image.new("RGB", size, COLOURS["desk"])

    def add(self, picture: Image.Image, records: list[Record]) -> None:
        """Each record is told where its thumbnail lies."""
        x, y = self._count % self._across * self._width, self._count // self._across * self._height
        self._count += 1
        picture.thumbnail((max(1, self._width - 2 * self._GAP), max(1, self._height - self._CAPTION)), reducing_gap=1.5)
        (width, height), left, top = picture.size, x + (self._width - picture.width) // 2, y + self._GAP
        self.image.paste(picture, (left, top))
        for record in records:
            start, _, across, down = record["picture"]["crop"]
            place = Box(left + start * width, top, left + (start + across) * width, top + down * height)
            record["thumbnail"] = _part_of(self.image, CONTACT_SHEET, place)
        draw, ids = ImageDraw.Draw(self.image), [record["id"] for record in records]
        for severity in ("warning", "error"):
            if any((page, severity) in self._faults for page in ids):
                draw.rectangle(Box(left, top, left + width, top + height).grown(6), outline=COLOURS[severity], width=4)
        draw.text((x + self._width / 2, top + height + 7), "-".join(ids), "#e8eaee", ImageFont.load_default(15), "ma")
