"""What a copy costs to print and what it earns, by the rates in the printer's profile."""

from decimal import ROUND_CEILING, ROUND_HALF_UP, Decimal
from typing import NamedTuple

from hitoribook.book.model import Book
from hitoribook.book.printers import Currency, Money, Rates

_CENT = Decimal("0.01")


class Estimate(NamedTuple):
    cost: Money
    least_price: Money
    royalty: Money  # negative below the least price


def print_costs(book: Book, pages: int) -> dict[Currency, Money]:
    """In each currency that has a rate for this book."""
    costs: dict[Currency, Money] = {}
    for rate in book.printer.print_costs if book.printer.rates else ():
        if rate.holds_for(book.trim):
            costs.setdefault(rate.currency, _rounded(rate.of(pages), rate.currency))
    return costs


def estimate_of(book: Book, pages: int) -> Estimate | None:
    """None without a price, or without rates in its currency."""
    price, rates = book.price, book.printer.rates
    if not (price and rates and (cost := print_costs(book, pages).get(price.currency))):
        return None
    share = _share(rates, price)
    earned = share * (price.amount - cost.amount) if rates.royalty_after_cost else share * price.amount - cost.amount
    return Estimate(cost, _least_price(rates, cost), _rounded(earned, price.currency))


def _share(rates: Rates, price: Money) -> Decimal:
    reached = [step for step in rates.royalty_from.get(price.currency, ()) if step[0] <= price.amount]
    return max(reached)[1] if reached else rates.royalty


def _least_price(rates: Rates, cost: Money) -> Money:
    """At which the royalty is not negative. That may be the very price from which a larger share is paid."""
    if rates.royalty_after_cost:
        return cost
    steps = [(Decimal(0), rates.royalty), *rates.royalty_from.get(cost.currency, ())]
    least = min(max(start, cost.amount / share) for start, share in steps)
    return Money(least.quantize(_CENT, ROUND_CEILING), cost.currency)


def _rounded(amount: Decimal, currency: Currency) -> Money:
    return Money(amount.quantize(_CENT, ROUND_HALF_UP) or Decimal(0), currency)  # never -0.00
