"""Ink on pages. Blocks, grids and a theme go in; pages of plain shapes and text come out, which a back end writes."""
