"""What PDF/X-1a:2001 asks of a file beyond the rules for every interior and cover."""

from collections.abc import Iterator

import pikepdf
from pikepdf import Name, String

from hitoribook.book.proof.findings import Finding, short_of
from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.objects import Paints, entry, items, rectangle
from hitoribook.generator.messages import quoted

SPACES = {"DeviceGray", "DeviceCMYK"}
_VERSION = "1.3"
_DECLARATIONS = {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}


def check_pdfx(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    def lacks(what: str) -> Finding:
        return Finding("pdfx", None, f"PDF/X-1a needs {what}")

    def text(*keys: str) -> str:
        value = entry(pdf.trailer, *keys)
        return str(value) if isinstance(value, String) else ""

    if pdf.pdf_version != _VERSION:
        yield short_of("pdfx", None, "the PDF version", pdf.pdf_version, f"{_VERSION} for PDF/X-1a")
    for key in ("Title", "CreationDate", "ModDate"):
        if not text("/Info", f"/{key}"):
            yield lacks(f"{key} in the document information")
    if entry(pdf.trailer, "/Info", "/Trapped") not in (Name("/True"), Name("/False")):
        yield lacks("Trapped in the document information, as True or False")
    for key, wanted in _DECLARATIONS.items():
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


def check_pdfx_page(number: int, page: pikepdf.Page, paints: Paints) -> Iterator[Finding]:
    trim, media = (rectangle(entry(page.obj, key)) for key in ("/TrimBox", "/MediaBox"))
    if not trim:
        yield Finding("pdfx", number, "PDF/X-1a needs a TrimBox on every page")
    elif media and not all(Box(*media).grown(0.01).holds(*corner) for corner in (trim[:2], trim[2:])):
        yield _barred("a TrimBox that reaches outside the MediaBox", number)
    if trim and "/ArtBox" in page.obj:
        yield _barred("an ArtBox beside the TrimBox", number)
    if "/AA" in page.obj:
        yield _barred("actions and scripts", number)
    if paints.has_transfer_curve:
        yield _barred("transfer curves", number)


def _barred(what: str, page: int | None) -> Finding:
    return Finding("pdfx", page, f"PDF/X-1a bars {what}")
