"""What PDF/X-1a:2001 asks of a file beyond the rules for every interior and cover."""

from collections.abc import Iterator

import pikepdf
from pikepdf import Name, String

from hitoribook.book.proof.findings import Finding, short_of
from hitoribook.book.proof.read.objects import entry, items, rectangle
from hitoribook.generator.messages import quoted

SPACES = {"DeviceGray", "DeviceCMYK"}
_VERSION = "1.3"
_DECLARATIONS = {"GTS_PDFXVersion": "PDF/X-1:2001", "GTS_PDFXConformance": "PDF/X-1a:2001"}


def check_pdfx(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    def lacks(what: str, page: int | None = None) -> Finding:
        return Finding("pdfx", page, f"PDF/X-1a needs {what}")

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
    elif entry(intents[0], "/OutputConditionIdentifier") is None:
        yield lacks("an OutputConditionIdentifier in the output intent")
    elif entry(intents[0], "/RegistryName") is None and entry(intents[0], "/DestOutputProfile") is None:
        yield lacks("a RegistryName or an ICC profile in the output intent")
    for number, page in enumerate(pdf.pages, 1):
        if not rectangle(entry(page.obj, "/TrimBox")):
            yield lacks("a TrimBox on every page", number)
