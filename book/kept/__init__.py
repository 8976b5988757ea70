"""A book's kept puzzles. In: a Book and the files beside its spec. Out: each chapter's checked puzzles, in print order.

`model` and `format` are one file, `folder` and `shelf` one book, `series` the books it avoids.
`keeper` makes what is missing, `changes` replaces and restores, and `stock` checks what is to be printed.
"""

from hitoribook.book.kept.stock import read_stock

__all__ = ["read_stock"]
