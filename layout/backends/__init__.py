"""What pages of ink become: PDF, SVG or pixels."""
