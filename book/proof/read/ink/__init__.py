"""What pdfium finds on a page. Its letters and shapes come as arrays, since a book has a hundred thousand of them."""

from hitoribook.book.proof.read.ink.glyphs import MISSING, UNNAMED, Glyph, Glyphs
from hitoribook.book.proof.read.ink.page import PageInk, Pixels, read_ink
from hitoribook.book.proof.read.ink.shapes import Shapes

__all__ = ["MISSING", "UNNAMED", "Glyph", "Glyphs", "PageInk", "Pixels", "Shapes", "read_ink"]
