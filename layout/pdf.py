"""Drawing a page plan as PDF. The same plan always gives the same bytes."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import pikepdf
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from hitoribook.layout.fonts import Face, with_plain_spaces
from hitoribook.layout.grid import grid_operators
from hitoribook.layout.ink import GridInk, Group, Ink, Picture, Rect, Rule, Text
from hitoribook.layout.pen import Pen, fill, stroke
from hitoribook.layout.references import with_page_numbers
from hitoribook.layout.style import HAIRLINE, Paint

_UNDATED = date(2000, 1, 1)
_STRIKE_HEIGHT = 0.26  # in ems: the middle of a small letter


@dataclass(frozen=True)
class Document:
    width: float
    height: float
    title: str
    language: str
    first_font: Face  # any face in use: without one, reportlab lists Helvetica, unembedded
    author: str | None = None
    published: date | None = None
    pdfx: bool = False
    bleed: float = 0


def write_pdf(document: Document, pages: Iterable[Sequence[Ink]], anchors: Mapping[str, int]) -> bytes:
    stream = io.BytesIO()
    pdfmetrics.registerFont(document.first_font.font)
    canvas = Canvas(
        stream,
        pagesize=(document.width, document.height),
        invariant=1,
        pageCompression=0,
        initialFontName=document.first_font.font.fontName,  # type: ignore[arg-type]
    )
    pen = Pen(canvas._doc)  # type: ignore[attr-defined]
    drawing = _Drawing(canvas, pen, anchors)
    for page in pages:
        drawing.draw(page, 0, document.height)
        canvas.showPage()
        # Left as text, the stream would go through a codec that takes longer than drawing it.
        drawn = canvas._doc.Pages.pages[-1]  # type: ignore[attr-defined]
        drawn.stream = drawn.stream.encode("ascii")
    canvas.save()
    return _finished(stream, document, pen)


class _Drawing:
    def __init__(self, canvas: Canvas, pen: Pen, anchors: Mapping[str, int]) -> None:
        self._canvas = canvas
        self._anchors = anchors
        self._pen = pen

    def draw(self, ink: Iterable[Ink], left: float, top: float) -> None:
        write = self._canvas.addLiteral
        for item in ink:
            x, y = left + item.x, top - item.y
            match item:
                case Group(turned=True):
                    write(f"q 0 -1 1 0 {x:.2f} {y:.2f} cm")
                    self.draw(item.ink, 0, 0)
                    write("Q")
                case Group():
                    self.draw(item.ink, x, y)
                case Text():
                    write(self._text(item, x, y))
                case Rect():
                    write(f"{fill(item.paint)} {x:.3f} {y - item.height:.3f} {item.width:.3f} {item.height:.3f} re f")
                case Rule():
                    write(_rule(x, y, item.width, item.paint, item.weight))
                case GridInk():
                    write("\n".join([f"q 1 0 0 1 {x:.2f} {y:.2f} cm", *grid_operators(item, self._pen), "Q"]))
                case Picture():
                    image = ImageReader(io.BytesIO(item.jpeg))
                    self._canvas.drawImage(image, x, y - item.height, item.width, item.height)

    def _text(self, text: Text, x: float, y: float) -> str:
        runs = [(with_plain_spaces(with_page_numbers(run.text, self._anchors)), run.face) for run in text.runs]
        if text.align != "left":
            x -= sum(face.width(words, text.size) for words, face in runs) / (2 if text.align == "centre" else 1)
        shown = " ".join(self._pen.show(words, face, text.size) for words, face in runs)
        drawn = f"BT {fill(text.paint)} 1 0 0 1 {x:.2f} {y:.2f} Tm {shown} ET"
        if any(run.struck for run in text.runs):
            for run, (words, face) in zip(text.runs, runs, strict=True):
                width = face.width(words, text.size)
                if run.struck:
                    drawn += f" {_rule(x, y + text.size * _STRIKE_HEIGHT, width, text.paint, HAIRLINE)}"
                x += width
        return drawn


def _rule(x: float, y: float, width: float, paint: Paint, weight: float) -> str:
    return f"{stroke(paint)} {weight} w {x:.2f} {y:.2f} m {x + width:.2f} {y:.2f} l S"


def _finished(stream: io.BytesIO, document: Document, pen: Pen) -> bytes:
    """The character maps need mending once the fonts are embedded. The boxes, dates and PDF/X's entries are set in
    the same pass, where they are plain dictionary entries.
    """
    with pikepdf.open(stream) as pdf:
        stamp = f"D:{(document.published or _UNDATED).isoformat().replace('-', '')}000000Z"
        info = {"Title": document.title, "Creator": "hitoribook", "CreationDate": stamp, "ModDate": stamp}
        if document.author:
            info["Author"] = document.author
        if document.pdfx:
            info |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
            intent = pikepdf.Dictionary(
                Type=pikepdf.Name.OutputIntent,
                S=pikepdf.Name.GTS_PDFX,
                OutputConditionIdentifier="CGATS TR 001",
                OutputCondition="SWOP (Publication)",
                Info="U.S. Web Coated (SWOP), CGATS TR 001",
                RegistryName="http://www.color.org",
            )
            pdf.Root.OutputIntents = pikepdf.Array([intent])
        entries = {f"/{key}": value for key, value in info.items()}
        pdf.trailer.Info = pdf.make_indirect(pikepdf.Dictionary({**entries, "/Trapped": pikepdf.Name("/False")}))
        pdf.Root.Lang = document.language
        pdf.Root.PageLayout = pikepdf.Name.SinglePage if document.bleed else pikepdf.Name.TwoColumnRight
        for page in pdf.pages:
            *_, width, height = map(float, page.mediabox)
            page.obj.TrimBox = [document.bleed, document.bleed, width - document.bleed, height - document.bleed]
            page.obj.BleedBox = [0, 0, width, height]
            del page.obj["/Trans"]
        for name, font in pdf.pages[0].Resources.Font.items():  # all pages share one list
            _mend_character_map(font.ToUnicode, name, pen)
        del pdf.trailer["/ID"]  # reportlab's is the same for every book
        finished = io.BytesIO()
        pdf.save(finished, deterministic_id=True, force_version="1.3")
    return finished.getvalue()


def _mend_character_map(stream: pikepdf.Object, subset: str, pen: Pen) -> None:
    """reportlab writes one block, where PDF allows 100 entries: Ghostscript would drop it and garble the text.

    It also writes code points, where PDF wants UTF-16. The two differ above U+FFFF.
    """
    head, body, tail = re.split(rb"\d+ beginbfchar\n|endbfchar\n", stream.read_bytes())
    entries = []
    for code, point in re.findall(rb"<(\w+)> <(?!0000>)(\w+)>", body):
        character = pen.accent_codes.get((subset, int(code, 16)), chr(int(point, 16)))
        entries.append(b"<%s> <%s>" % (code, character.encode("utf-16-be").hex().upper().encode()))
    blocks = [entries[start : start + 100] for start in range(0, len(entries), 100)]
    middle = b"".join(b"%d beginbfchar\n%s\nendbfchar\n" % (len(block), b"\n".join(block)) for block in blocks)
    stream.write(head + middle + tail)
