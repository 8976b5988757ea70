"""Grids go in. What the counting solver and the plain checker make of them comes out, as a table or a picture."""
