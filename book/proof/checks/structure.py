"""The rules for a PDF's objects: fonts, colour spaces, transparency, annotations, boxes, and what PDF/X-1a adds."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from decimal import Decimal

import pikepdf
import pypdfium2 as pdfium
from pikepdf import Name, String

from hitoribook.book.proof.findings import Finding, short_of
from hitoribook.book.proof.read.ink import Pixels
from hitoribook.book.proof.read.objects import Paints, entry, items, read_paints, rectangle
from hitoribook.generator.messages import counted, quoted

_VISIBLE = 32  # of 255 greys
_PDFX_VERSION = "1.3"
_PDFX_DECLARATIONS = {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}


def check_interior(rendered: pdfium.PdfDocument, pdf: pikepdf.Pdf, pdfx: bool, used: set[str]) -> Iterator[Finding]:
    paints = list(map(read_paints, pdf.pages))
    for number, page in enumerate(pdf.pages, 1):
        yield from check_colours(number, paints[number - 1], {"DeviceGray"}, required=pdfx)
        yield from check_unit("trim", number, page)
        yield from _page_box(number, page)
    yield from check_objects(rendered, pdf, paints, pdfx, used)


def check_objects(
    rendered: pdfium.PdfDocument, pdf: pikepdf.Pdf, paints: Sequence[Paints], pdfx: bool, used: set[str]
) -> Iterator[Finding]:
    """The rules for interior and cover alike. The loose fonts that are `used` are reported where they are used."""
    if pdfx:
        yield from _pdfx(pdf)
    told = set(used)
    for number, (page, painted) in enumerate(zip(pdf.pages, paints, strict=False), 1):
        yield from _page_objects(number, page, painted)
        if "/OCProperties" in pdf.Root:
            yield from _layers(number, rendered)
        if pdfx:
            yield from _pdfx_page(number, page, painted)
        for font in sorted(painted.loose_fonts - told):
            message = f"the font {quoted(font)} is listed and not embedded; printers refuse even an unused one"
            yield Finding("font", number, message)
        told |= painted.loose_fonts
    if complaints := pdf.get_warnings():  # last, when the reader has met whatever is broken
        cause = str(complaints[0]).replace(str(pdf.filename), "").strip(": ")
        yield Finding("damaged", None, f"the file had to be repaired to be read: {quoted(cause, 100)}")
    if entry(pdf.Root, "/Outlines", "/First") is not None:
        yield Finding("annotation", None, "the file has bookmarks")


def _page_objects(number: int, page: pikepdf.Page, paints: Paints) -> Iterator[Finding]:
    if paints.broken:
        yield Finding("damaged", number, "the page's drawing instructions cannot be read")
    if paints.transparency:
        yield Finding("transparency", number, f"uses transparency: {', '.join(sorted(paints.transparency))}")
    if annotations := items(entry(page.obj, "/Annots")):
        message = f"has {counted(len(annotations), 'annotation')}: links, notes or form fields"
        yield Finding("annotation", number, message)


def _layers(number: int, rendered: pdfium.PdfDocument) -> Iterator[Finding]:
    with closing(rendered[number - 1]) as page:
        shown, printed = (Pixels.of(page, 1, as_printed).grey.astype(int) for as_printed in (False, True))
    if abs(shown - printed).max() > _VISIBLE:
        yield Finding("layer", number, "a layer makes this print otherwise than it shows on screen; flatten the layers")


def check_colours(number: int, paints: Paints, spaces: set[str], required: bool) -> Iterator[Finding]:
    """A printer that does not require these colour spaces converts the others, in a way of its own."""
    if others := ", ".join(sorted(paints.spaces - spaces)):
        allowed = " or ".join(sorted(spaces))
        why = f"only {allowed} is allowed" if required else f"in {allowed} the printer would have nothing to convert"
        yield Finding("colour", number, f"painted in {others}; {why}", others, allowed, only_taste=not required)


def check_unit(rule: str, number: int, page: pikepdf.Page) -> Iterator[Finding]:
    """Some programs obey /UserUnit and some do not, so such a page has no certain size."""
    if isinstance(unit := entry(page.obj, "/UserUnit"), int | Decimal) and unit != 1:
        yield short_of(rule, number, "the page's /UserUnit, which scales it,", f"{float(unit):g}", "1")


def _page_box(number: int, page: pikepdf.Page) -> Iterator[Finding]:
    media = rectangle(entry(page.obj, "/MediaBox"))
    for key in ("/TrimBox", "/CropBox"):
        box = rectangle(entry(page.obj, key))
        if media and box and any(abs(one - other) > 0.5 for one, other in zip(media, box, strict=True)):
            message = f"the page differs from its {key[1:]}: an interior has no bleed or crop marks"
            yield Finding("trim", number, message)
            return


def _pdfx(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    def lacks(what: str) -> Finding:
        return Finding("pdfx", None, f"PDF/X-1a needs {what}")

    def text(*keys: str) -> str:
        value = entry(pdf.trailer, *keys)
        return str(value) if isinstance(value, String) else ""

    if pdf.pdf_version != _PDFX_VERSION:
        yield short_of("pdfx", None, "the PDF version", pdf.pdf_version, f"{_PDFX_VERSION} for PDF/X-1a")
    for key in ("Title", "CreationDate", "ModDate"):
        if not text("/Info", f"/{key}"):
            yield lacks(f"{key} in the document information")
    if entry(pdf.trailer, "/Info", "/Trapped") not in (Name("/True"), Name("/False")):
        yield lacks("Trapped in the document information, as True or False")
    for key, wanted in _PDFX_DECLARATIONS.items():
        if (declared := text("/Info", f"/{key}")) != wanted:
            yield short_of("pdfx", None, key, quoted(declared) if declared else "missing", quoted(wanted))
    if len(items(entry(pdf.trailer, "/ID"))) != 2:
        yield lacks("an ID in the trailer")
    intents = [intent for intent in items(entry(pdf.Root, "/OutputIntents")) if entry(intent, "/S") == Name.GTS_PDFX]
    if len(intents) != 1:
        yield short_of("pdfx", None, "the number of GTS_PDFX output intents", str(len(intents)), "1")
    else:
        for key in ("OutputConditionIdentifier", "Info"):
            if entry(intents[0], f"/{key}") is None:
                yield lacks(f"an {key} in the output intent")
        if entry(intents[0], "/RegistryName") is None and entry(intents[0], "/DestOutputProfile") is None:
            yield lacks("a RegistryName or an ICC profile in the output intent")
    # An OpenAction that is only a destination names the page to open at, and runs nothing.
    actions = entry(pdf.Root, "/OpenAction", "/S"), entry(pdf.Root, "/AA"), entry(pdf.Root, "/Names", "/JavaScript")
    if any(action is not None for action in actions):
        yield _barred("actions and scripts", None)


def _pdfx_page(number: int, page: pikepdf.Page, paints: Paints) -> Iterator[Finding]:
    trim, media = (rectangle(entry(page.obj, key)) for key in ("/TrimBox", "/MediaBox"))
    if not trim:
        yield Finding("pdfx", number, "PDF/X-1a needs a TrimBox on every page")
    elif media and not media.grown(0.01).contains(trim):
        yield _barred("a TrimBox that reaches outside the MediaBox", number)
    if trim and "/ArtBox" in page.obj:
        yield _barred("an ArtBox beside the TrimBox", number)
    if "/AA" in page.obj:
        yield _barred("actions and scripts", number)
    if paints.has_transfer_curve:
        yield _barred("transfer curves", number)


def _barred(what: str, page: int | None) -> Finding:
    return Finding("pdfx", page, f"PDF/X-1a bars {what}")
