"""Opening a PDF for both readers, or saying in one line why it cannot be read."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pikepdf
import pypdfium2 as pdfium

from hitoribook.generator.errors import refusal

_SLACK = 1024  # how far from the ends of a file readers look for its first and last marks


@contextmanager
def open_pdf(path: Path) -> Iterator[tuple[pdfium.PdfDocument, pikepdf.Pdf]]:
    """The pages (pdfium) and the structure (pikepdf)."""
    _check_ends(path)
    encrypted = refusal("is encrypted, and printers refuse that: save it without a password", str(path))
    try:
        with pikepdf.open(path) as structure:
            if structure.is_encrypted:
                raise encrypted
            if not len(structure.pages):
                raise refusal("has no pages", str(path))
            with closing(pdfium.PdfDocument(path)) as pages:
                if len(pages) != len(structure.pages):
                    raise refusal("is damaged: its list of pages is broken", str(path))
                yield pages, structure
    except pikepdf.PasswordError as error:
        raise encrypted from error
    except (pikepdf.PdfError, pdfium.PdfiumError) as error:
        cause = " ".join(str(error).replace(str(path), "").split()).lstrip(": ")
        raise refusal(f"is damaged and cannot be read: {cause}", str(path)) from error


def _check_ends(path: Path) -> None:
    try:
        with path.open("rb") as stream:
            start = stream.read(_SLACK)
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - _SLACK))
            end = stream.read()
    except OSError as error:
        raise refusal(f"cannot be read: {error.strerror or 'it is not a plain file'}", str(path)) from error
    if b"%PDF-" not in start:
        raise refusal("is not a PDF" if start else "is empty, not a PDF", str(path))
    if b"%%EOF" not in end:
        raise refusal("is truncated: the end of the PDF is missing", str(path))
