"""The PDF back end: a page plan as a file. The same plan always gives the same bytes."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

import pikepdf
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from hitoribook.layout.backends.links import Bookmark, Link, add_links
from hitoribook.layout.backends.pdf_operators import Pen
from hitoribook.layout.colour import PressProfile
from hitoribook.layout.ink import Ink, Picture
from hitoribook.layout.type.fonts import Face

_UNDATED = date(2000, 1, 1)
rl_config.useA85 = 0  # as text, a JPEG would take a quarter more room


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
    profile: PressProfile | None = None  # for which the colours were converted
    links: Sequence[Sequence[Link]] = ()  # each page's, for a screen
    bookmarks: Sequence[Bookmark] = ()


def write_pdf(document: Document, pages: Iterable[Sequence[Ink]], anchors: Mapping[str, int]) -> bytes:
    stream, width, height, bleed = io.BytesIO(), document.width, document.height, document.bleed
    pdfmetrics.registerFont(document.first_font.font)
    canvas = Canvas(
        stream,
        pagesize=(width, height),
        trimBox=(bleed, bleed, width - bleed, height - bleed),
        bleedBox=(0, 0, width, height),
        lang=document.language,
        invariant=1,
        pageCompression=0,  # pikepdf compresses the pages
        initialFontName=document.first_font.font.fontName,  # type: ignore[arg-type]
    )
    pen = Pen(canvas, anchors)
    for page in pages:
        pen.draw(page, 0, height)
        canvas.showPage()
        # Private, for speed: reportlab's own encoding of a page's text takes longer than drawing the page.
        drawn = canvas._doc.Pages.pages[-1]  # type: ignore[attr-defined]
        drawn.stream = drawn.stream.encode("ascii")
    canvas.save()
    return _finished(stream, document, pen)


def _finished(stream: io.BytesIO, document: Document, pen: Pen) -> bytes:
    """Mend the character maps, which exist only once reportlab has saved the file.

    reportlab has no public call for PDF/X's entries, so the whole Info dictionary is written here too.
    """
    with pikepdf.open(stream) as pdf:
        stamp = f"D:{(document.published or _UNDATED).isoformat().replace('-', '')}000000Z"
        info = {"Title": document.title, "Creator": "hitoribook", "CreationDate": stamp, "ModDate": stamp}
        if document.author:
            info["Author"] = document.author
        if document.pdfx:
            info |= {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}
            pdf.Root.OutputIntents = pikepdf.Array([_output_intent(pdf, document.profile)])
        entries = {f"/{key}": value for key, value in info.items()}
        pdf.trailer.Info = pdf.make_indirect(pikepdf.Dictionary({**entries, "/Trapped": pikepdf.Name("/False")}))
        pdf.Root.PageLayout = pikepdf.Name.SinglePage if document.bleed else pikepdf.Name.TwoColumnRight
        if document.links:
            add_links(pdf, document.links, document.bookmarks, document.height)
        if pen.wrap:
            _add_wrap(pdf, pen.wrap)
        for page in pdf.pages:
            del page.obj["/Trans"]
        for name, font in pdf.pages[0].Resources.Font.items():  # all pages share one list
            _mend_character_map(font.ToUnicode, name, pen)
        del pdf.trailer["/ID"]  # reportlab's is the same for every book
        finished = io.BytesIO()
        pdf.save(finished, deterministic_id=True, force_version="1.3")
    return finished.getvalue()


def _add_wrap(pdf: pikepdf.Pdf, wrap: Picture) -> None:
    with pikepdf.open(io.BytesIO(wrap.data)) as source:
        form = pdf.copy_foreign(source.Root.Art)
    turn = pikepdf.Matrix(form.get("/Matrix", pikepdf.Matrix()))
    box = turn.transform(pikepdf.Rectangle(*map(float, form.BBox)))
    fit = pikepdf.Matrix().scaled(wrap.width / box.width, wrap.height / box.height).translated(-box.llx, -box.lly)
    form.Matrix = (turn @ fit).as_array()
    pdf.pages[0].add_resource(form, pikepdf.Name.XObject, pikepdf.Name.Art)


def _output_intent(pdf: pikepdf.Pdf, profile: PressProfile | None) -> pikepdf.Dictionary:
    """A registered printing condition needs only its name. Any other comes with its profile."""
    intent = pikepdf.Dictionary(Type=pikepdf.Name.OutputIntent, S=pikepdf.Name.GTS_PDFX)
    if profile:
        intent.OutputConditionIdentifier, intent.Info = "Custom", profile.name
        intent.DestOutputProfile = pdf.make_stream(profile.data, N=4)
    else:
        intent.OutputConditionIdentifier, intent.Info = "CGATS TR 001", "U.S. Web Coated (SWOP), CGATS TR 001"
        intent.OutputCondition, intent.RegistryName = "SWOP (Publication)", "http://www.color.org"
    return intent


def _mend_character_map(stream: pikepdf.Object, subset: str, pen: Pen) -> None:
    """reportlab writes one block, where PDF allows 100 entries: Ghostscript would drop it and garble the text.

    reportlab also writes code points, where PDF wants UTF-16. The two differ above U+FFFF.
    """
    head, body, tail = re.split(rb"\d+ beginbfchar\n|endbfchar\n", stream.read_bytes())
    entries = []
    for code, point in re.findall(rb"<(\w+)> <(?!0000>)(\w+)>", body):
        character = pen.accent_codes.get((subset, int(code, 16)), chr(int(point, 16)))
        entries.append(b"<%s> <%s>" % (code, character.encode("utf-16-be").hex().upper().encode()))
    blocks = [entries[start : start + 100] for start in range(0, len(entries), 100)]
    middle = b"".join(b"%d beginbfchar\n%s\nendbfchar\n" % (len(block), b"\n".join(block)) for block in blocks)
    stream.write(head + middle + tail)
