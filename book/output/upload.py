"""The upload sheet: what the printer's form asks for, and what a copy may cost and earn."""

from hitoribook.book.model import Book
from hitoribook.book.output.estimate import estimate_of, print_costs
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
        "Price": book.price,
        **_estimates(book, pages),
    }
    if spine is not None:
        rows["Spine"] = f"{_inches(spine)} in ({spine * 25.4:.1f} mm)" if spine else "none"
        if not book.printer.knows_spine:
            rows["Spine"] = f"{rows['Spine']}, from the spec: check that it is the figure for {pages} pages"
        rows["Cover"] = f"cover.pdf, {' x '.join(map(_inches, cover_inches(book, spine)))} in"
    lines = [f"  {name:<12}{' '.join(str(value).split())}" for name, value in rows.items() if value is not None]
    return "\n".join([f"Upload sheet: {book.printer.name}", *lines])


def _estimates(book: Book, pages: int) -> dict[str, object]:
    costs, rates = print_costs(book, pages), book.printer.rates
    if not (costs and rates):
        which = f" for {book.trim}" if rates and book.printer.print_costs else ""
        return {"Print cost": f"not known: the printer's profile has no rates{which}"}
    rows: dict[str, object] = {"Print cost": ", ".join(map(str, costs.values()))}
    if estimate := estimate_of(book, pages):
        royalty = f"{estimate.royalty} a copy" if estimate.royalty.amount >= 0 else "none: the price is below the least"
        rows = {"Print cost": estimate.cost, "Least price": estimate.least_price, "Royalty": royalty}
    elif book.price:
        rows["Royalty"] = f"not known: the printer's profile has no rates in {book.price.currency}"
    return rows | {"Rates": f"of {rates.dated}, so these figures are estimates; VAT is not counted"}


def _inches(value: float) -> str:
    return f"{round(value, 4):.4f}".rstrip("0").rstrip(".")
