"""Telling the files that we wrote from the user's own, which no command may replace or delete.

A file is judged by its contents alone, so that the output of every release is known, wherever it has been copied.
"""

import hashlib
import json
import os
import re
import struct
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from hitoribook.generator.errors import HitoriError, Problem

PDF_CREATOR = "hitoribook"
PACK_CREATOR = "hitoribook proof"
_PACK_BORDER = "2b2f36"  # round the pictures of the first release, which do not name their creator
CHART_WIDTH, CHART_SWATCH, CHART_SWATCH_AT = 1200, "#f0e442", (186, 577)  # the first colour of the chart's key
_HEADER_BYTES = {".png": 33, ".jpg": 20}  # a comment may follow these


def is_ours(path: Path) -> bool:
    tests = (test for name, test in _TESTS.items() if re.fullmatch(name, path.name))
    try:
        return path.is_file() and any(test(path) for test in tests)
    except (OSError, ValueError, RecursionError, zlib.error):
        return False


def refuse_foreign(paths: Iterable[Path], otherwise: str) -> None:
    """Raises HitoriError if writing to any of the paths would replace a file of the user's."""
    taken = (path for path in paths if os.path.lexists(path) and not os.path.isdir(path))  # noqa: PTH112 (never raises)
    message = "would be replaced, but hitoribook did not write it, or it has been edited since"
    problems = [Problem(message, str(path), f"move it away, or {otherwise}") for path in taken if not is_ours(path)]
    if problems:
        raise HitoriError(*problems)


def clean(folder: str) -> None:
    """Delete our files below the folder, and the folders that this leaves empty."""
    for path in sorted(filter(is_ours, Path(folder).rglob("*"))):
        path.unlink()
        with suppress(OSError):
            for parent in path.relative_to(folder).parents[:-1]:
                (folder / parent).rmdir()


def sealed(data: bytes, suffix: str) -> bytes:
    """With a comment that holds its digest, which no longer fits once the file is edited."""
    at = _HEADER_BYTES.get(suffix, len(data))
    return data[:at] + _seal(data, suffix) + data[at:]


def _seal(data: bytes, suffix: str) -> bytes:
    words = f"hitoribook {hashlib.sha256(data).hexdigest()[:16]}".encode()
    if suffix == ".png":
        chunk = b"tEXtComment\0" + words
        return struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    if suffix == ".jpg":
        return b"\xff\xfe" + struct.pack(">H", len(words) + 2) + words
    return b"\n<!-- %s -->\n" % words


def _is_sealed(path: Path) -> bool:
    data, length = path.read_bytes(), len(_seal(b"", path.suffix))
    at = _HEADER_BYTES.get(path.suffix, len(data) - length)
    return sealed(data[:at] + data[at + length :], path.suffix) == data


def _is_our_pdf(path: Path) -> bool:
    """An editor keeps our name in a PDF, but adds its own, gives the file a second ID or appends its changes."""
    import pikepdf

    try:
        with pikepdf.open(path) as pdf:
            info, ids = pdf.docinfo, {str(part) for part in pdf.trailer.get("/ID", pikepdf.Array()).as_list()}
            edited = "/Producer" in info or "/Metadata" in pdf.Root or len(ids) != 1 or "/Prev" in pdf.trailer
            return info.get("/Creator") == PDF_CREATOR and not edited
    except (pikepdf.PdfError, pikepdf.PasswordError, TypeError):
        return False


def _is_manifest(path: Path) -> bool:
    manifest = json.loads(path.read_bytes())
    return isinstance(manifest, dict) and {"puzzles", "page_digests"} <= manifest.keys()


def _is_upload_sheet(path: Path) -> bool:
    return bool(re.fullmatch(rb"Upload sheet: .*\n  Title .*\n(?:  [A-Z][A-Za-z ]{11}\S.*\n)+", path.read_bytes()))


def _is_pack_index(path: Path) -> bool:
    return f'<meta name="generator" content="{PACK_CREATOR}">'.encode() in path.read_bytes()


def _is_pack_picture(path: Path) -> bool:
    """A PNG's data starts with a filter byte and the first pixel, so the rest need not be decoded."""
    with path.open("rb") as stream:
        notes, _, data = stream.read(4096).partition(b"IDAT")
    is_named = f"Software\0{PACK_CREATOR}".encode() in notes
    return is_named or zlib.decompressobj().decompress(data, 4)[1:].hex() == _PACK_BORDER


def _is_chart(path: Path) -> bool:
    from PIL import Image

    with Image.open(path, formats=["PNG"]) as image:
        fits = image.width == CHART_WIDTH and image.height > CHART_SWATCH_AT[1]
        return fits and image.getpixel(CHART_SWATCH_AT) == tuple(bytes.fromhex(CHART_SWATCH[1:]))


_TESTS: dict[str, Callable[[Path], bool]] = {
    r"(interior|cover|cover-guide|screen|chapter-.+|testers-.+)\.pdf": _is_our_pdf,
    r"manifest\.json": _is_manifest,
    r"upload\.txt": _is_upload_sheet,
    r"index\.html": _is_pack_index,
    r"(spread-\d+|contact-sheet|cover)\.png": _is_pack_picture,
    r"difficulty\.png": _is_chart,
    r"(front|back)\.jpg|sample-\d+\.png|listing\.md": _is_sealed,
}
