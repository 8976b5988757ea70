"""Opening a PDF, and what its objects say that its pixels cannot: fonts, colour spaces, transparency and boxes."""

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pikepdf
import pypdfium2 as pdfium
from pikepdf import Array, Dictionary, Name, Stream

from hitoribook.book.proof.read.geometry import Box
from hitoribook.book.proof.read.ink.glyphs import without_subset_tag
from hitoribook.generator.errors import refusal
from hitoribook.generator.messages import file_meant

_SLACK = 1024  # how far from the ends of a file readers look for its first and last marks

Node = Any  # whatever a file holds at some place, which need not be what belongs there


_SPACE_OF = {"g": "DeviceGray", "rg": "DeviceRGB", "k": "DeviceCMYK"}
_INLINE_SPACES = {"G": "DeviceGray", "RGB": "DeviceRGB", "CMYK": "DeviceCMYK"}
_OPERATORS = "g G rg RG k K cs CS sc SC scn SCN sh Do BI ID EI"
_DEEPEST = 40

# Well-formed paths and text, with no operator for any colour but grey, nor for a picture or a form.
_ONLY_GREY = re.compile(rb"(?:[-+./\d\sBEFGJQSTcfghlmqw]++|re|\[[-.\d ]*+(?:<[\da-f]*+>[-.\d ]*+)*+\])*+")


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
        cause = error.strerror or "it is not a plain file"
        raise refusal(f"cannot be read: {cause}", str(path), file_meant(path)) from error
    if b"%PDF-" not in start:
        raise refusal("is not a PDF" if start else "is empty, not a PDF", str(path))
    if b"%%EOF" not in end:
        raise refusal("is truncated: the end of the PDF is missing", str(path))


@dataclass
class Paints:
    """How one page is painted."""

    spaces: set[str] = field(default_factory=set)
    transparency: set[str] = field(default_factory=set)
    loose_fonts: set[str] = field(default_factory=set)  # listed and not embedded
    most_ink: float = 0  # of any flat CMYK colour; 1 is 100%
    images: list[Stream] = field(default_factory=list)
    has_transfer_curve: bool = False
    broken: bool = False


def entry(holder: Node, *keys: str) -> Node:
    """The value under those keys, or None."""
    for key in keys:
        if holder is None or not (isinstance(holder, (Dictionary, Stream)) and key in holder):
            return None  # `get` would find that out by an exception, which is slow
        holder = holder[key]
    return holder


def items(holder: Node) -> list[Node]:
    if holder is None:  # as it mostly is, and pikepdf is slow to tell a type
        return []
    if isinstance(holder, Dictionary):
        return list(holder.values())
    return list(holder) if isinstance(holder, Array) else []


def rectangle(node: Node) -> Box | None:
    try:
        x0, y0, x1, y1 = map(float, items(node))
    except (TypeError, ValueError):
        return None
    return Box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def read_paints(page: pikepdf.Page) -> Paints:
    paints = Paints()
    _read_content(page.obj, entry(page.obj, "/Resources"), paints, set(), 0)
    return paints


def _is_only_grey(content: Node) -> bool:
    """Most pages are, and this tells so in a fraction of the time that parsing takes."""
    return isinstance(content, Stream) and bool(_ONLY_GREY.fullmatch(content.read_bytes()))


def _read_content(owner: Node, resources: Node, paints: Paints, seen: set[tuple[int, int]], depth: int) -> None:
    _read_resources(resources, paints)
    if entry(owner, "/Group", "/S") == Name.Transparency:
        paints.transparency.add("a transparency group")
    try:
        if not depth and _is_only_grey(entry(owner, "/Contents")):
            paints.spaces.add("DeviceGray")
            return
        with warnings.catch_warnings(action="ignore"):
            instructions = pikepdf.parse_content_stream(owner, _OPERATORS)
    except (pikepdf.PdfError, pikepdf.DataDecodingError, pikepdf.models.PdfParsingError, TypeError, ValueError):
        paints.broken = True
        return
    for instruction in instructions:
        if isinstance(instruction, pikepdf.ContentStreamInlineImage):
            space = _space_name(instruction.iimage.obj.get("/ColorSpace", Name.DeviceGray), resources)
            paints.spaces.add(_INLINE_SPACES.get(space, space))
            continue
        operator = str(instruction.operator).lower()
        if operator in _SPACE_OF:
            paints.spaces.add(_SPACE_OF[operator])
            if operator != "k":
                continue
        operands: list[Node] = list(instruction.operands)
        name = str(operands[-1]) if operands and isinstance(operands[-1], Name) else None
        if name is None:
            if len(operands) == 4 and not any(isinstance(value, pikepdf.Object) for value in operands):
                paints.most_ink = max(paints.most_ink, sum(float(value or 0) for value in operands))
        elif operator == "cs":
            paints.spaces.add(_space_name(operands[-1], resources))
        elif operator == "sh":
            paints.spaces.add(_space_name(entry(resources, "/Shading", name, "/ColorSpace"), resources))
        elif isinstance(drawn := entry(resources, "/XObject", name), Stream) and drawn.objgen not in seen:
            seen.add(drawn.objgen)
            if entry(drawn, "/Subtype") == Name.Image:
                _read_image(drawn, resources, paints)
            elif depth < _DEEPEST:
                _read_content(drawn, entry(drawn, "/Resources") or resources, paints, seen, depth + 1)


def _read_image(image: Stream, resources: Node, paints: Paints) -> None:
    paints.images.append(image)
    if "/ColorSpace" in image:
        paints.spaces.add(_space_name(image.ColorSpace, resources))
    if "/SMask" in image or entry(image, "/SMaskInData"):
        paints.transparency.add("a picture with a soft mask")


def _space_name(space: Node, resources: Node) -> str:
    if isinstance(space, Name):
        space = entry(resources, "/ColorSpace", str(space)) or space
    parts = items(space) or [space]
    if parts[0] == Name.Indexed and len(parts) > 1:
        parts = items(parts[1]) or [parts[1]]
    return str(parts[0])[1:] if isinstance(parts[0], Name) else "an unknown colour space"


def _read_resources(resources: Node, paints: Paints) -> None:
    for font in items(entry(resources, "/Font")):
        descriptor = entry(next(iter(items(entry(font, "/DescendantFonts"))), font), "/FontDescriptor")
        programs = (entry(descriptor, key) for key in ("/FontFile", "/FontFile2", "/FontFile3"))
        if entry(font, "/Subtype") != Name.Type3 and not any(isinstance(program, Stream) for program in programs):
            name = entry(font, "/BaseFont")
            paints.loose_fonts.add(without_subset_tag(name.unparse().decode()) if isinstance(name, Name) else "unnamed")
    for state in items(entry(resources, "/ExtGState")):
        if any(entry(state, key) not in (None, 1) for key in ("/CA", "/ca")):
            paints.transparency.add("an alpha setting")
        if entry(state, "/BM") not in (None, Name.Normal, Name.Compatible):
            paints.transparency.add("a blend mode")
        if isinstance(entry(state, "/SMask"), Dictionary):
            paints.transparency.add("a soft mask")
        curves = entry(state, "/TR"), entry(state, "/TR2"), entry(state, "/HT", "/TransferFunction")
        paints.has_transfer_curve |= any(curve not in (None, Name.Default, Name.Identity) for curve in curves)
