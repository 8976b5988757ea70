"""A page plan as a file: PDF, SVG, or pixels."""
