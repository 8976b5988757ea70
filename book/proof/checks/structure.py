"""The rules for a PDF's objects: fonts, colour spaces, transparency, annotations and boxes."""

from collections.abc import Iterator

import pikepdf

from hitoribook.book.proof.findings import Finding
from hitoribook.book.proof.read.objects import Paints, entry, items, rectangle
from hitoribook.generator.messages import counted, quoted


def check_page_objects(number: int, page: pikepdf.Page, paints: Paints, spaces: set[str] | None) -> Iterator[Finding]:
    """`spaces` are the colour spaces allowed; None allows all."""
    if paints.broken:
        yield Finding("damaged", number, "the page's drawing instructions cannot be read")
    if spaces and (others := ", ".join(sorted(paints.spaces - spaces))):
        allowed = " or ".join(sorted(spaces))
        yield Finding("colour", number, f"painted in {others}; only {allowed} is allowed", others, allowed)
    if paints.transparency:
        yield Finding("transparency", number, f"uses transparency: {', '.join(sorted(paints.transparency))}")
    if annotations := items(entry(page.obj, "/Annots")):
        yield Finding(
            "annotation", number, f"has {counted(len(annotations), 'annotation')}: links, notes or form fields"
        )


def check_page_box(number: int, page: pikepdf.Page) -> Iterator[Finding]:
    media = rectangle(entry(page.obj, "/MediaBox"))
    for key in ("/TrimBox", "/CropBox"):
        box = rectangle(entry(page.obj, key))
        if media and box and any(abs(one - other) > 0.5 for one, other in zip(media, box, strict=True)):
            yield Finding(
                "trim", number, f"the page differs from its {key[1:]}: an interior has no bleed or crop marks"
            )
            return


def check_file_objects(pdf: pikepdf.Pdf) -> Iterator[Finding]:
    """To be called after the pages are read, when the reader has met whatever is broken."""
    if complaints := pdf.get_warnings():
        cause = str(complaints[0]).replace(str(pdf.filename), "").strip(": ")
        yield Finding("damaged", None, f"the file had to be repaired to be read: {quoted(cause, 100)}")
    if entry(pdf.Root, "/Outlines", "/First") is not None:
        yield Finding("annotation", None, "the file has bookmarks")


def unused_fonts(first_listed: dict[str, int], used: set[str]) -> Iterator[Finding]:
    """Those in use are reported where they are used."""
    for font, page in first_listed.items():
        if font not in used:
            yield Finding(
                "font", page, f"the font {quoted(font)} is listed and not embedded; printers refuse even an unused one"
            )
