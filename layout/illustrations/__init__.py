"""The pictures and QR codes on the user's own pages."""
