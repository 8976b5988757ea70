"""Choosing and telling the lessons. A book's puzzles go in; the facts that the templates put into words come out."""
