"""Printing cost, least price and royalty. The figures are worked by hand from the printers' published rates."""

import json

import pytest

from hitoribook.book.output.upload import estimate_of, upload_sheet
from support.inputs import CHAPTERS, Specs
from support.kept import EASY, Project
from support.puzzles import ROOT

RELEASED_PROFILE = ROOT / "tests" / "data" / "released" / "107b559" / "my-printer.yaml"


@pytest.fixture
def specs(tmp_path):
    return Specs(tmp_path)


@pytest.mark.parametrize(
    ("settings", "pages", "figures"),
    [
        ("price: $15", 333, "5.00 9.99 4.00"),
        ("price: $9.99", 110, "2.30 4.60 3.69"),
        ("price: $9.98", 110, "2.30 4.60 2.69"),
        ("price: $9.99", 111, "2.33 4.66 3.66"),
        ("price: $9.99", 332, "4.98 9.96 1.01"),
        ("price: $9.99", 500, "7.00 11.67 -1.01"),
        ("price: $10, trim: 6.12x9", 200, "3.40 6.80 2.60"),
        ("price: $10, trim: 6.14x9", 200, "4.40 8.80 1.60"),
        ("price: $10, trim: 6x9.21", 110, "2.84 5.68 3.16"),
        ("price: £7.99", 110, "1.93 3.86 2.86"),
        ("price: £7.98", 112, "1.97 3.94 2.02"),
        ("price: £9, trim: A4", 400, "5.65 9.42 -0.25"),
        ("price: 9.99 EUR", 110, "2.05 4.10 3.94"),
        ("price: 9.98 EUR, trim: A4", 112, "2.54 5.08 2.45"),
        ("price: $10, paper: groundwood", 100, "2.23 4.46 3.77"),
        ("price: $10, paper: groundwood", 200, "3.28 6.56 2.72"),
        ("price: $10, paper: groundwood, trim: A4", 100, "2.75 5.50 3.25"),
        ("price: $10, paper: groundwood, trim: A4", 200, "4.24 8.48 1.76"),
        ("price: $250", 100, "2.30 4.60 147.70"),
        ("price: $20, binding: hardcover", 108, "6.80 11.34 5.20"),
        ("price: $20, binding: hardcover", 110, "6.97 11.62 5.03"),
        ("price: £20, binding: hardcover, trim: 7x10", 108, "5.45 9.09 6.55"),
        ("price: €20, binding: hardcover, trim: 7x10", 200, "7.85 13.09 4.15"),
        ("price: $15, printer: lulu", 200, "6.99 6.99 6.41"),
        ("price: $15, printer: lulu, trim: A4", 200, "9.86 9.86 4.11"),
        ("price: $25, printer: lulu, binding: hardcover", 200, "15.68 15.68 7.46"),
        ("price: $25, printer: lulu, binding: coil, trim: 8.5x11", 200, "14.65 14.65 8.28"),
    ],
)
def test_cost_least_price_and_royalty(specs, settings, pages, figures):
    estimate = estimate_of(specs.book(settings.replace(", ", "\n")), pages)
    assert " ".join(f"{money.amount:.2f}" for money in estimate) == figures


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("price: $15, printer: ingramspark", "has no rates"),
        (f"price: $15, printer: {RELEASED_PROFILE}", "has no rates"),
        ("price: $15, printer: lulu, trim: A5", "has no rates for A5 on white paper"),
        ("price: $15, printer: lulu, binding: coil", "has no rates for 6x9 on white paper"),
    ],
)
def test_unknown_rates_are_said_to_be_unknown(specs, settings, said):
    book = specs.book(settings.replace(", ", "\n"))
    assert estimate_of(book, 200) is None
    assert f"not known: the printer's profile {said}\n" in upload_sheet(book, 200, 0.5) + "\n"


@pytest.mark.parametrize("settings", ["12.99 CAD", "£15\nprinter: lulu", "£15\npaper: groundwood"])
def test_a_currency_without_rates_gets_no_estimate(specs, settings):
    book = specs.book(f"price: {settings}")
    assert estimate_of(book, 200) is None
    said = f"Royalty     no estimate: the printer's profile has no rates in {book.price.currency}"
    assert said in upload_sheet(book, 200, 0.5)


def test_price_and_royalty_are_said_to_be_before_vat(specs):
    sheet = upload_sheet(specs.book("price: 9.99 EUR\ntrim: A4"), 100, 0.2)
    assert "Price       9.99 EUR before VAT\n" in sheet and "3.51 EUR a copy, at that price before VAT\n" in sheet
    assert "earns 2.19 EUR at 7% or 1.72 EUR at 19%\n" in sheet


def test_a_price_above_the_printers_highest_is_refused(specs):
    [mistake] = specs.mistakes(f"title: T\nprice: $250.01\n{CHAPTERS}")
    assert tuple(mistake) == ("book.yaml:2", "price is more than Amazon KDP allows", "its highest is 250 USD")


@pytest.mark.parametrize(("language", "is_translated"), [("en", False), ("en-US", False), ("de", True)])
def test_the_sheet_says_what_to_declare(specs, language, is_translated):
    sheet = upload_sheet(specs.book(f"language: {language}"), 100, 0.2)
    assert "AI text     yes: declare it as AI-generated" in sheet and "Low-content no" in sheet
    assert ("model-written, and no native speaker has checked it" in sheet) == is_translated


def test_a_binding_without_rates_does_not_take_the_paperbacks(specs):
    profile = (ROOT / "config" / "printers" / "kdp.yaml").read_text()
    specs.write("own.yaml", profile.partition("\n    print_costs:")[0])
    assert estimate_of(specs.book("price: $20\nprinter: own.yaml"), 200)
    assert estimate_of(specs.book("price: $20\nprinter: own.yaml\nbinding: hardcover"), 200) is None


def test_without_a_price_the_sheet_has_the_cost_alone(specs):
    sheet = upload_sheet(specs.book(""), 100, 0.2)
    assert "Print cost  2.30 USD, 1.93 GBP, 2.05 EUR\n" in sheet and "December 2026" in sheet
    assert "Royalty" not in sheet and "Least price" not in sheet


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("9.99 USD", "9.99 USD"),
        ("$9.99", "9.99 USD"),
        ("9,99 €", "9.99 EUR"),
        ("gbp 8", "8.00 GBP"),
        ("£7.5", "7.50 GBP"),
        ("9.99 chf", "9.99 CHF"),
        ("$12.99 CAD", "12.99 CAD"),
        ("A$15", "15.00 AUD"),
    ],
)
def test_a_price_is_read_as_people_write_it(specs, typed, read):
    assert str(specs.book(f"price: {typed}").price) == read


@pytest.mark.parametrize("typed", ["9.99", "9.99 UDS", "$9.99 EUR", "£9.99 CAD", "-5 USD", "$0", "$1,299", "free"])
def test_a_price_that_is_unclear_is_refused_with_its_line(specs, typed):
    [(place, message, hint)] = specs.mistakes(f"title: T\nprice: {typed}\n{CHAPTERS}")
    assert place == "book.yaml:2" and message.startswith("price must be") and "9.99 USD" in hint


def test_a_build_reports_the_estimates_and_warns_below_the_least_price(tmp_path):
    book = Project(tmp_path, chapters=[EASY], lessons="none", printer="kdp", price="$4.60")
    said = book.build()
    assert "warning" not in said.stderr
    assert "Least price 4.60 USD\n  Royalty     0.00 USD a copy" in said.stdout
    said = book.edit(price="$4.50").build()
    assert "warning: 4.50 USD is below the least price" in said.stderr and "Royalty     none" in said.stdout
    manifest = json.loads((book.out / "manifest.json").read_text())
    assert (manifest["print_cost"], manifest["royalty"]) == (2.3, -0.05)
    book.edit(price=None).build()
    assert not {"print_cost", "royalty"} & json.loads((book.out / "manifest.json").read_text()).keys()
