"""The words. Puzzles, lessons and a language go in; the manuscript, a list of parts, comes out.

Knows nothing of pages.
"""
