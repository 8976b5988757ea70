"""Bytes to text, as editors and spreadsheets save it."""

import codecs
import re

from hitoribook.generator.errors import refusal
from hitoribook.generator.formats.code_pages import likeliest_code_page

# UTF-32 comes first because its mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_OTHER_FILES = {
    b"PK\x03\x04": "a spreadsheet, a Word document or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
SAVE_AS_UTF8 = "save it as plain text or CSV, with the encoding UTF-8"


def unicode_encoding(start: bytes, name: str) -> str | None:
    """The encoding that the first bytes announce, or None for UTF-8 or a code page. Refuses other kinds of file."""
    for magic, kind in _OTHER_FILES.items():
        if start.startswith(magic):
            raise refusal(f"is {kind}, not a text file", name, SAVE_AS_UTF8)
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    even, odd = start[0:400:2], start[1:400:2]
    for low, high, encoding in ((even, odd, "utf-16-le"), (odd, even, "utf-16-be")):
        if 4 * high.count(0) > len(high) and 8 * low.count(0) < high.count(0):
            return encoding
    return None


def decode(data: bytes, name: str) -> str:
    """The text with "\\n" line ends, from UTF-8, UTF-16, UTF-32 or a Windows code page."""
    encoding = unicode_encoding(data, name)
    try:
        text = data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        page = None if encoding else likeliest_code_page(data)
        if page is None:
            line = _unify(data[: error.start].decode(encoding or "utf-8")).count("\n") + 1
            raise refusal("has letters whose encoding is not certain", f"{name}:{line}", SAVE_AS_UTF8) from error
        text = data.decode(page)
    if "\0" in text:
        raise refusal("is not a text file", name, SAVE_AS_UTF8)
    return _unify(text)


def _unify(text: str) -> str:
    # A mark in the middle is left by joining files, and Ctrl-Z at the end by `copy` on Windows.
    return re.sub(r"\r\r\n|\r\n?", "\n", text.replace("\ufeff", "").removesuffix("\x1a"))
