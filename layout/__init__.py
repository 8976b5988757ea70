"""Ink on pages. Plain blocks and grids go in; a page plan, then a PDF, comes out."""
