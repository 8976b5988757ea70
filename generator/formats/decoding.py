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
SAVE_AS_TEXT = "save it as plain text or CSV, with the encoding UTF-8"
# Pasting brings along marks of writing direction and of line breaking. A byte-order mark in the middle is left by
# joining files, and Ctrl-Z by `copy` on Windows.
INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\x1a]")
ZIP = b"PK\x03\x04"
_OTHER_FILES = {
    ZIP: "a spreadsheet, a Word document or a ZIP archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word document",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def decode(data: bytes, name: str) -> str:
    """The text, with "\\n" line ends."""
    text = "".join(decode_chunks(data, (), name))
    return re.sub(r"\r\r\n|\r\n?", "\n", INVISIBLE.sub("", text))


def decode_chunks(first: bytes, others: Iterable[bytes], name: str) -> Iterator[str]:
    """Refuses a file that is not text."""
    for magic, kind in _OTHER_FILES.items():
        if first.startswith(magic):
            raise refusal(f"is {kind}, not a text file", name, SAVE_AS_TEXT)
    texts, _ = webencodings.iter_decode(chain([first], others), webencodings.UTF8)
    for text in texts:
        if "\0" in text:
            raise refusal("is not a text file in UTF-8", name, SAVE_AS_TEXT)
        yield text
