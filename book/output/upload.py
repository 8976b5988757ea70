"""The upload sheet: what the printer's form asks for, and what a copy may cost and earn."""

from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from typing import NamedTuple

from hitoribook.book.model import Book
from hitoribook.book.pdf.cover import cover_inches
from hitoribook.book.printers import Rates
from hitoribook.book.spec.languages import base_of, shipped_languages
from hitoribook.book.units import Money

_CENT = Decimal("0.01")
_TRANSLATED = "declare it as AI-generated too: the text is model-written, and no native speaker has checked it"


class Estimate(NamedTuple):
    cost: Money
    least_price: Money
    royalty: Money  # negative below the least price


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
        "AI text": "yes: declare it as AI-generated, however much you edit it. Our built-in text is model-written",
        "Translation": _TRANSLATED if base_of(book.language) in {*shipped_languages()} - {"en"} else None,
        "AI pictures": "none of ours: a plain program makes the grids and the cover",
        "Low-content": "no: a puzzle book is not low-content, and a tick there gets it refused",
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
        "Price": book.price and f"{book.price} before VAT",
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
        which = f" for {book.trim} on {book.paper} paper" if rates and book.printer.print_costs else ""
        return {"Print cost": f"not known: the printer's profile has no rates{which}"}
    rows: dict[str, object] = {"Print cost": ", ".join(map(str, costs.values()))}
    if book.price and (estimate := estimate_of(book, pages)):
        royalty = f"{estimate.royalty} a copy, at that price before VAT"
        rows = {
            "Print cost": estimate.cost,
            "Least price": estimate.least_price,
            "Royalty": royalty if estimate.royalty.amount >= 0 else "none: the price is below the least",
            "With VAT": _with_vat(rates, book.price, estimate.cost),
        }
    elif book.price:
        rows["Royalty"] = f"no estimate: the printer's profile has no rates in {book.price.currency} for this book"
    return rows | {"Rates": f"of {rates.dated}, so these figures are estimates"}


def _with_vat(rates: Rates, price: Money, cost: Money) -> str | None:
    earnings = [
        f"{_royalty(rates, _rounded(price.amount / (1 + vat), price.currency), cost)} at {float(100 * vat):g}%"
        for vat in rates.vat.get(price.currency, ())
    ]
    return f"if the shop's price is to be {price}, a copy earns {' or '.join(earnings)}" if earnings else None


def _inches(value: float) -> str:
    return f"{round(value, 4):.4f}".rstrip("0").rstrip(".")


def print_costs(book: Book, pages: int) -> dict[str, Money]:
    """In each currency that has a rate for this book."""
    costs: dict[str, Money] = {}
    for rate in book.printer.print_costs if book.printer.rates else ():
        if rate.holds_for(book.trim, book.paper):
            costs.setdefault(rate.currency, _rounded(rate.of(pages), rate.currency))
    return costs


def estimate_of(book: Book, pages: int) -> Estimate | None:
    """None without a price, or without rates in its currency."""
    price, rates = book.price, book.printer.rates
    if not (price and rates and (cost := print_costs(book, pages).get(price.currency))):
        return None
    return Estimate(cost, _least_price(rates, cost), _royalty(rates, price, cost))


def _royalty(rates: Rates, price: Money, cost: Money) -> Money:
    reached = [step for step in rates.royalty_from.get(price.currency, ()) if step[0] <= price.amount]
    share = max(reached)[1] if reached else rates.royalty
    earned = share * (price.amount - cost.amount) if rates.royalty_after_cost else share * price.amount - cost.amount
    return _rounded(earned, price.currency)


def _least_price(rates: Rates, cost: Money) -> Money:
    """At which the royalty is not negative. That may be the very price from which a larger share is paid."""
    if rates.royalty_after_cost:
        return cost
    steps = [(Decimal(0), rates.royalty), *rates.royalty_from.get(cost.currency, ())]
    least = min(max(start, cost.amount / share) for start, share in steps)
    return Money(least.quantize(_CENT, ROUND_CEILING), cost.currency)


def _rounded(amount: Decimal, currency: str) -> Money:
    return Money(amount.quantize(_CENT, ROUND_HALF_UP) or Decimal(0), currency)  # never -0.00
