"""What a page plan can become besides the plain PDF of layout/pdf.py: SVG, pixels, and a PDF with links."""
