"""The user's pictures, logo and QR codes, and the lessons' diagrams."""
