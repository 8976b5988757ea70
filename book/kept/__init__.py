"""A book's kept puzzles. In: a Book and the files beside its spec. Out: each chapter's checked puzzles, in print order.

`model` and `format` are one file, `shelf` one book, and `series` the books that are linked to it. `safeguards` stops
what would spoil a book, `keeper` makes what is missing, `changes` replaces and restores, and `stock` checks the result.
"""

from hitoribook.book.kept.stock import read_stock

__all__ = ["read_stock"]
