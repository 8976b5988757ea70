"""Bytes to text: UTF-8, or what a byte-order mark says.

Any other byte becomes LOST. That does no harm in a comment or a label, and whatever would print it refuses it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

import webencodings  # type: ignore[import-untyped]

from hitoribook.generator.errors import refusal

LOST = "\ufffd"
NOT_UTF8 = "has a letter that was not saved as UTF-8"
SAVE_AS_UTF8 = f'save the file with the encoding UTF-8; if it then shows "{LOST}", type that letter again'
_SAVE_AS_TEXT = "save it as plain text or CSV, with the encoding UTF-8"
_OTHER_FILES = {
    b"PK\x03\x04": "a spreadsheet, a Word document or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def decode(data: bytes, name: str) -> str:
    """The text, with "\\n" line ends."""
    text = "".join(decode_chunks(data, (), name))
    # A mark in the middle is left by joining files, and Ctrl-Z at the end by `copy` on Windows.
    return re.sub(r"\r\r\n|\r\n?", "\n", text.replace("\ufeff", "").removesuffix("\x1a"))


def decode_chunks(first: bytes, others: Iterable[bytes], name: str) -> Iterator[str]:
    """Refuses a file that is not text."""
    for magic, kind in _OTHER_FILES.items():
        if first.startswith(magic):
            raise refusal(f"is {kind}, not a text file", name, _SAVE_AS_TEXT)
    texts, _ = webencodings.iter_decode(chain([first], others), webencodings.UTF8)
    for text in texts:
        if "\0" in text:
            raise refusal("is not a text file in UTF-8", name, _SAVE_AS_TEXT)
        yield text
