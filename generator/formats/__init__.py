"""Puzzles in and out, in the forms that people and other programs keep them. Free of numba."""

from hitoribook.generator.formats.grids import ReadGrid
from hitoribook.generator.formats.reading import read_puzzles
from hitoribook.generator.formats.writing import Form, check_writable, record, write_grid

__all__ = ["Form", "ReadGrid", "check_writable", "read_puzzles", "record", "write_grid"]
