"""The spec: a YAML file goes in, and a checked Book or all of its mistakes come out.

document reads the YAML, settings and validation check one file, layers follows `extends`, and loading makes the Book.
"""

from hitoribook.book.spec.loading import load_book

__all__ = ["load_book"]
