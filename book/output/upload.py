"""The upload sheet: what the printer's form asks for."""

from hitoribook.book.model import Book
from hitoribook.book.pdf.binding import cover_inches


def upload_sheet(book: Book, pages: int, spine: float | None) -> str:
    width, height = book.trim
    bleed = book.printer.bleed
    rows = {
        "Title": book.title,
        "Subtitle": book.subtitle,
        "Series": book.series,
        "Volume": book.volume,
        "Author": book.author,
        "Publisher": book.publisher,
        "Language": book.language,
        "ISBN": book.isbn or "none given; the barcode's place on the cover is left clear",
        "Binding": book.binding,
        "Trim": f"{_inches(width)} x {_inches(height)} in ({width * 25.4:.0f} x {height * 25.4:.0f} mm)",
        "Paper": f"{book.paper}, black ink",
        "Large print": "yes" if book.large_print else None,
        "Bleed": f"none in the interior; {_inches(bleed)} in {'of wrap ' * (book.binding == 'hardcover')}on the cover",
        "Pages": pages,
        "Spine": "not given yet",
        "Interior": "interior.pdf",
        "Cover": "not written until the spec gives the spine",
        "Standard": "PDF/X-1a:2001" if book.printer.pdfx else None,
    }
    if spine is not None:
        rows["Spine"] = f"{_inches(spine)} in ({spine * 25.4:.1f} mm)" if spine else "none"
        if not book.printer.knows_spine:
            rows["Spine"] = f"{rows['Spine']}, from the spec: check that it is the figure for {pages} pages"
        rows["Cover"] = f"cover.pdf, {' x '.join(map(_inches, cover_inches(book, spine)))} in"
    lines = [f"  {name:<12}{' '.join(str(value).split())}" for name, value in rows.items() if value is not None]
    return "\n".join([f"Upload sheet: {book.printer.name}", *lines])


def _inches(value: float) -> str:
    return f"{round(value, 4):.4f}".rstrip("0").rstrip(".")
