"""The rules for a PDF's objects: fonts, colour spaces, transparency, annotations and boxes."""

from collections.abc import Iterator
from decimal import Decimal

import pikepdf

from hitoribook.book.proof.findings import Finding, short_of
from hitoribook.book.proof.read.objects import Paints, entry, items, rectangle
from hitoribook.generator.messages import counted, quoted


def check_page_objects(number: int, page: pikepdf.Page, paints: Paints) -> Iterator[Finding]:
    if paints.broken:
        yield Finding("damaged", number, "the page's drawing instructions cannot be read")
    if paints.transparency:
        yield Finding("transparency", number, f"uses transparency: {', '.join(sorted(paints.transparency))}")
    if annotations := items(entry(page.obj, "/Annots")):
        yield Finding(
            "annotation", number, f"has {counted(len(annotations), 'annotation')}: links, notes or form fields"
        )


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


def check_page_box(number: int, page: pikepdf.Page) -> Iterator[Finding]:
    yield from check_unit("trim", number, page)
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
