"""The proof pack: facing pages as pictures with guides and findings, a contact sheet, and a page to leaf through."""

import math
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import jinja2
import pypdfium2 as pdfium
from PIL import Image, ImageDraw, ImageFont, ImageOps

from hitoribook.book.output.ownership import PACK_BORDER, is_ours, refuse_foreign
from hitoribook.book.progress import Reporter
from hitoribook.book.proof import report
from hitoribook.book.proof.checks.printing import safe_area, trim_of
from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.proofread import Proof
from hitoribook.book.proof.read.cover import Panels
from hitoribook.book.proof.read.geometry import Box
from hitoribook.generator.errors import refusal

INDEX, CONTACT_SHEET, COVER = "index.html", "contact-sheet.png", "cover.png"
COLOURS = {"error": "#d4152b", "warning": "#b85f00", "trim": "#c837ab", "margin": "#3fa9e0", "desk": PACK_BORDER}

_PAGE_HEIGHT, _BORDER, _TAG_HEIGHT = 1080, 24, 19  # pixels
_SHEET_PIXELS = 16_000_000

Numbered = list[tuple[int, Finding]]


class Spread(NamedTuple):
    file: str
    title: str
    pages: list[int]
    findings: Numbered
    on_sheet: tuple[float, ...] = ()  # left, top, width and height, as shares of the contact sheet

    @property
    def severity(self) -> str | None:
        """Of its worst finding."""
        return (
            min((finding for _, finding in self.findings), key=lambda one: one.rank).severity if self.findings else None
        )


def write_pack(proof: Proof, folder: Path, reporter: Reporter | None = None) -> Path:
    """Returns the page to open."""
    try:
        _make_room(folder, proof)
        spreads = _write_pictures(proof, folder, reporter or Reporter())
        environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
        page = environment.from_string(Path(__file__).with_name("pack.html").read_text(encoding="utf-8")).render(
            name=proof.book.title if proof.book else proof.path.name,
            tally=report.tally(proof),
            what_was_read=report.what_was_read(proof),
            standard=report.standard(proof),
            zip=zip,
            place_of=proof.place_of,
            whose_rule=report.whose_rule,
            spreads=spreads,
            findings=list(enumerate(proof.findings, 1)),
            spread_of={number: index for index, spread in enumerate(spreads) for number, _ in spread.findings},
            colours=COLOURS,
        )
        (folder / INDEX).write_text(page, encoding="utf-8", errors="replace")
    except OSError as error:
        raise refusal(f"cannot be written: {error.strerror}", str(error.filename or folder)) from error
    return folder / INDEX


def _make_room(folder: Path, proof: Proof) -> None:
    """Clear an earlier pack's pictures away, and touch nothing else."""
    spreads = map(_spread_file, range(1, len(_facing_pages(proof)) + 1))
    names = [INDEX, CONTACT_SHEET, *([COVER] if proof.cover else []), *spreads]
    refuse_foreign((folder / name for name in names), "give --pack a folder of its own")
    folder.mkdir(parents=True, exist_ok=True)
    for path in filter(is_ours, [*folder.glob("spread-*.png"), folder / COVER]):
        path.unlink()


def _spread_file(index: int) -> str:
    return f"spread-{index:03}.png"


def _write_pictures(proof: Proof, folder: Path, reporter: Reporter) -> list[Spread]:
    on_page: dict[int, Numbered] = defaultdict(list)
    for number, finding in enumerate(proof.findings, 1):
        if finding.page:
            on_page[0 if finding.on_cover else finding.page].append((number, finding))
    pairs = _facing_pages(proof)
    trim = trim_of(proof.printed.pages)
    sheet = _ContactSheet(len(pairs), 2 * trim.width / trim.height)
    spreads = []
    with (
        closing(pdfium.PdfDocument(proof.path)) as document,
        reporter.progress("Drawing the pack", len(pairs)) as advance,
    ):
        for index, pair in enumerate(pairs, 1):
            pages = [page for page in pair if page]
            as_printed = all(proof.printed.number_of(page) == page for page in pages)
            title = f"{'Page' if as_printed else 'PDF page'}{'s' * (len(pages) - 1)} {'–'.join(map(str, pages))}"
            spread = Spread(_spread_file(index), title, pages, [one for page in pages for one in on_page[page]])
            picture = _side_by_side([page and _page_picture(document, page, proof, on_page[page]) for page in pair])
            picture.save(folder / spread.file, compress_level=2)
            spreads.append(spread._replace(on_sheet=sheet.add(picture, spread)))
            advance()
    sheet.image.save(folder / CONTACT_SHEET, compress_level=2)
    if proof.cover and (cover := _cover_picture(proof.cover, proof, on_page[0])):
        ImageOps.expand(cover, _BORDER, COLOURS["desk"]).save(folder / COVER, compress_level=2)
        spreads.append(Spread(COVER, "Cover", [], on_page[0]))
    return spreads


def _facing_pages(proof: Proof) -> list[list[int]]:
    """Left and right; 0 where there is no page."""
    pairs: list[list[int]] = []
    for page in range(1, len(proof.printed.pages) + 1):
        right = proof.printed.is_on_the_right(page)
        if not (right and pairs and not pairs[-1][1]):
            pairs.append([0, 0])
        pairs[-1][right] = page
    return pairs


class _Canvas:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self.width, self.height = page.get_size()
        self._scale = min(_PAGE_HEIGHT / self.height, 2 * _PAGE_HEIGHT / self.width)
        self.image: Image.Image = page.render(scale=self._scale).to_pil().convert("RGB")
        self._draw = ImageDraw.Draw(self.image)

    def outline(self, box: Box, colour: str, width: int = 1) -> tuple[float, float]:
        """Kept on the picture, wherever the box lies. Returns its top left corner."""
        across, down = self.image.width - 1, self.image.height - 1
        left, right = sorted(min(max(x * self._scale, 0), across) for x in (box.left, box.right))
        top, bottom = sorted(min(max(y * self._scale, 0), down) for y in (box.top, box.bottom))
        self._draw.rectangle((left, top, right, bottom), outline=COLOURS[colour], width=width)
        return left, top

    def mark(self, findings: Numbered) -> None:
        """The worst is drawn last, and no number hides another."""
        whole = Box(8, 8, self.width - 8, self.height - 8)
        corners = [self.outline((one.box or whole).grown(3), one.severity, 3) for _, one in reversed(findings)]
        font = ImageFont.load_default(15)
        tags: list[Box] = []
        for (number, finding), (left, top) in zip(findings, reversed(corners), strict=True):
            width, top = font.getlength(str(number)) + 10, max(top - _TAG_HEIGHT, 0)
            left = min(left, self.image.width - width)
            for other in sorted(tags):
                if abs(other.top - top) < _TAG_HEIGHT and other.left < left + width and left < other.right:
                    left = other.right + 2
            tags.append(tag := Box(left, top, left + width, top + _TAG_HEIGHT))
            self._draw.rectangle(tag, fill=COLOURS[finding.severity])
            self._draw.text((left + 5, top + 1), str(number), fill="white", font=font)


def _page_picture(document: pdfium.PdfDocument, number: int, proof: Proof, findings: Numbered) -> Image.Image:
    with closing(document[number - 1]) as page:
        canvas = _Canvas(page)
    pages = proof.printed.pages
    canvas.outline(
        safe_area(pages[number - 1], proof.printed.is_on_the_right(number), proof.printer, len(pages)), "margin"
    )
    canvas.outline(Box(0, 0, canvas.width, canvas.height), "trim")
    canvas.mark(findings)
    return canvas.image


def _cover_picture(path: Path, proof: Proof, findings: Numbered) -> Image.Image | None:
    try:
        with closing(pdfium.PdfDocument(path)) as document, closing(document[0]) as page:
            canvas = _Canvas(page)
    except pdfium.PdfiumError:
        return None  # a finding says so
    panels = Panels.of(canvas.width, canvas.height, trim_of(proof.printed.pages), proof.printer)
    for panel in (panels.back, panels.front):
        canvas.outline(panel.grown(-72 * proof.printer.cover_margin), "margin")
    canvas.outline(panels.barcode, "margin")
    for panel in (panels.back, panels.spine, panels.front):
        canvas.outline(panel, "trim")
    canvas.mark(findings)
    return canvas.image


def _side_by_side(pages: list[Image.Image | int]) -> Image.Image:
    sizes = [page.size for page in pages if isinstance(page, Image.Image)]
    width, height = map(max, zip(*sizes, strict=True))
    spread = Image.new("RGB", (2 * width + 2 * _BORDER, height + 2 * _BORDER), COLOURS["desk"])
    for side, page in enumerate(pages):
        if isinstance(page, Image.Image):
            spread.paste(page, (_BORDER + (width if side else width - page.width), _BORDER))
    return spread


class _ContactSheet:
    """Its thumbnails shrink as the book grows, so that its size is bounded."""

    _CAPTION, _GAP = 34, 8

    def __init__(self, count: int, aspect: float) -> None:
        self._across = max(5, round(math.sqrt(count / 2.5)))
        self._width = max(16, min(320, int(math.sqrt(_SHEET_PIXELS * aspect / count))))
        self._height = min(int(self._width / aspect), 2 * self._width) + self._CAPTION
        self._count = 0
        size = (self._across * self._width, math.ceil(count / self._across) * self._height)
        self.image = Image.new("RGB", size, COLOURS["desk"])

    def add(self, picture: Image.Image, spread: Spread) -> tuple[float, ...]:
        """Returns its place, as `Spread.on_sheet` has it."""
        x, y = self._count % self._across * self._width, self._count // self._across * self._height
        self._count += 1
        picture.thumbnail((max(1, self._width - 2 * self._GAP), max(1, self._height - self._CAPTION)), reducing_gap=1.5)
        left, top = x + (self._width - picture.width) // 2, y + self._GAP
        self.image.paste(picture, (left, top))
        draw = ImageDraw.Draw(self.image)
        if spread.severity:
            frame = Box(left, top, left + picture.width, top + picture.height).grown(2)
            draw.rectangle(frame, outline=COLOURS[spread.severity], width=4)
        caption = "-".join(map(str, spread.pages))
        draw.text((x + self._width / 2, top + picture.height + 4), caption, "#e8eaee", ImageFont.load_default(16), "ma")
        across, down = self.image.size
        return x / across, y / down, self._width / across, self._height / down
